import * as v from 'valibot';
import type { Drive } from '../formats/drive.ts';
import { driveToJson } from '../formats/drive-file.ts';
import { fields, formatVersion, list, parse, text } from '../formats/schema.ts';
import { BestTable } from './best-table.ts';
import { drivesOf } from './career-progress.ts';

/** The races so far of a career's cup that has more to come. */
interface CupSoFar {
  id: string;
  drives: Drive[];
}

const FORMAT = 1;

const cupSchema = fields({ format: formatVersion(FORMAT), id: text, drives: list(v.unknown()) });

/** The latest go at each is kept, so that a cup goes on after a reload. */
export const careerCups = new BestTable<CupSoFar>('careerCups', {
  keyOf: ({ id }) => id,
  parse(data) {
    const cup = parse(cupSchema, data);
    return { id: cup.id, drives: drivesOf(cup) };
  },
  toJson: ({ id, drives }) => ({
    format: FORMAT,
    id,
    drives: drives.map((each) => driveToJson(each)),
  }),
  better: (_, offered) => offered,
});

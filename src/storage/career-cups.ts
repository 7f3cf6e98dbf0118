import type { Drive } from '../formats/drive.ts';
import { driveToJson } from '../formats/drive-file.ts';
import { InputError } from '../formats/input-error.ts';
import { fields, formatVersion, parse, text } from '../formats/schema.ts';
import { BestTable } from './best-table.ts';
import { drivesOf, rejudge } from './career-progress.ts';
import { roundDrives } from './row-fields.ts';

/** The races so far of a career's cup that has more to come. */
export interface CupSoFar {
  id: string;
  drives: Drive[];
}

const FORMAT = 1;

const cupSchema = fields({ format: formatVersion(FORMAT), id: text, drives: roundDrives });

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

/** Refuses races that the cup could not go on from. */
export async function checkCupSoFar(cup: CupSoFar): Promise<CupSoFar> {
  const { event } = await rejudge(cup.id, cup.drives);
  if (cup.drives.length === event.rounds.length) throw new InputError('', 'it has no race to come');
  return cup;
}

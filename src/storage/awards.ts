// Medals, stored with the drives that earned them.

import * as v from 'valibot';
import { fields, finite, formatVersion, oneOf, parse, text } from '../formats/schema.ts';
import { earns, MEDALS, type Medal, type MedalTargets } from '../race/medals.ts';
import type { BestFormat } from './best-rows.ts';
import { BestTable } from './best-table.ts';
import { medalTargets, roundDrives, timestamp } from './row-fields.ts';

export interface Award {
  /** A career event's id; in free play, the car, the track and the kind of record. */
  id: string;
  /** The content hash of its track, unless it had several. */
  track?: string;
  /** Seconds, a score or a place. */
  result: number;
  medal?: Medal;
  /** As they stood when the medal was won, so that no later change takes it away. */
  targets: MedalTargets;
  /** Of the result, in ISO 8601. Nothing is decided by it, since clocks can be wrong. */
  date: string;
  /** As in drive files, one for each round. They are read only when wanted, since that lays roads. */
  drives: unknown[];
}

const FORMAT = 1;

const awardSchema = fields({
  format: formatVersion(FORMAT),
  id: text,
  track: v.optional(text),
  result: finite,
  medal: v.optional(oneOf(MEDALS)),
  targets: medalTargets(finite),
  date: timestamp,
  drives: roundDrives,
});

export function outranks(medal: Medal | undefined, other: Medal | undefined): boolean {
  return !!medal && (!other || MEDALS.indexOf(medal) < MEDALS.indexOf(other));
}

/** Whether its result meets the target of the medal that it claims. */
export function isEarned({ medal, targets, result }: Award): boolean {
  return !medal || earns(targets, medal, result);
}

/** The better result with the better medal. They may be of two goes, if the targets moved between. */
function bestOfBoth(held: Award, offered: Award): Award {
  const isBetter = held.targets.isScore
    ? offered.result > held.result
    : offered.result < held.result;
  const [best, other] = isBetter ? [offered, held] : [held, offered];
  const { medal, targets } = other;
  return outranks(medal, best.medal) ? { ...best, medal, targets } : best;
}

const AWARDS: Omit<BestFormat<Award>, 'better'> = {
  keyOf: ({ id }) => id,
  parse(data) {
    const { format: _, ...award } = parse(awardSchema, data);
    return award;
  },
  toJson: (award) => ({ format: FORMAT, ...award }),
};

export interface Awards {
  career: BestTable<Award>;
  /** Those of free play. Each tuning has its own targets there, so only the medals compare. */
  medals: BestTable<Award>;
}

export function openAwards(): Awards {
  return {
    career: new BestTable('career', { ...AWARDS, better: bestOfBoth }),
    medals: new BestTable('medals', {
      ...AWARDS,
      better: (held, offered) => (outranks(offered.medal, held.medal) ? offered : held),
    }),
  };
}

export const awards = openAwards();

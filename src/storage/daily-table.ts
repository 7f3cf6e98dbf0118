// The best lap of each daily track.

import * as v from 'valibot';
import { dailyOf } from '../authoring/daily.ts';
import { calendarDay } from '../formats/calendar-day.ts';
import { parseDrive } from '../formats/drive-file.ts';
import { InputError, within } from '../formats/input-error.ts';
import {
  between,
  fields,
  flag,
  formatVersion,
  isObject,
  mustBe,
  parse,
} from '../formats/schema.ts';
import { trackContentHash } from '../formats/track-file.ts';
import { MEDAL_NAMES, MEDALS, type Medal, type MedalTargets, medalFor } from '../race/medals.ts';
import { whyLapUnranked } from '../race/showing.ts';
import { isLegal } from '../sim/tuning.ts';
import type { BackupPart, Verify } from './backup-part.ts';
import type { BestFormat } from './best-rows.ts';
import { BestTable } from './best-table.ts';
import { medalTargets } from './row-fields.ts';

export interface DayResult {
  day: string;
  /** Seconds, or points if it `isScore`. */
  value: number;
  isScore: boolean;
  /** This lap, or a worse one, began on the day itself. */
  isOnTheDay: boolean;
  /** Kept, since a later release's player models may set others. None until the models have finished. */
  targets?: MedalTargets;
  /** A drive file, with the whole track in it. */
  drive: object;
}

export type DayResults = ReadonlyMap<string, DayResult>;

const FORMAT = 1;

const figure = between(0, Number.MAX_SAFE_INTEGER);
const rowSchema = fields({
  format: formatVersion(FORMAT),
  day: calendarDay,
  value: figure,
  isScore: flag,
  isOnTheDay: flag,
  targets: v.optional(medalTargets(figure)),
  drive: v.custom<object>(isObject, mustBe('a drive')),
});

export const DAY_FORMAT: BestFormat<DayResult> = {
  keyOf: ({ day }) => day,
  parse(data) {
    const { format: _, ...result } = parse(rowSchema, data);
    return result;
  },
  toJson: (result) => ({ format: FORMAT, ...result }),
  better(held, offered) {
    const isBetter = held.isScore ? offered.value > held.value : offered.value < held.value;
    const isOnTheDay = held.isOnTheDay || offered.isOnTheDay;
    const targets = easier(held.targets, offered.targets);
    if (!isBetter && isOnTheDay === held.isOnTheDay && targets === held.targets) return held;
    return { ...(isBetter ? offered : held), isOnTheDay, targets };
  },
};

/** Two releases may have set a day's medals differently, and neither's medal may be lost. */
function easier(held?: MedalTargets, offered?: MedalTargets): MedalTargets | undefined {
  if (!held || !offered) return held ?? offered;
  const eased = MEDALS.filter((medal) =>
    held.isScore ? offered[medal] < held[medal] : offered[medal] > held[medal],
  );
  if (eased.length === 0) return held;
  return { ...held, ...Object.fromEntries(eased.map((medal) => [medal, offered[medal]])) };
}

export function medalOfDay(result: DayResult | undefined): Medal | undefined {
  return result?.targets && medalFor(result.targets, result.value);
}

export const dailyTable = new BestTable('daily', DAY_FORMAT);

export const dailyPart: BackupPart<DayResult> = {
  name: 'daily',
  title: 'Daily tracks',
  table: dailyTable,
  check: redriven,
  describe(result) {
    const medal = medalOfDay(result);
    const figure = result.isScore ? `${result.value} points` : `${result.value.toFixed(3)} s`;
    return `${result.day}: ${figure}${medal ? `, ${MEDAL_NAMES[medal]}` : ''}`;
  },
};

async function redriven(result: DayResult, verify: Verify): Promise<DayResult> {
  const { track, vehicle, goal } = dailyOf(result.day);
  const drive = within('drive', () => parseDrive(result.drive));
  const { scenario } = drive;
  if (trackContentHash(scenario.track) !== trackContentHash(track))
    throw new InputError('', "not driven on that day's track");
  if (scenario.vehicle !== vehicle) throw new InputError('', "not driven in that day's car");
  if (!isLegal(vehicle.parameters, scenario.tuning))
    throw new InputError('', 'its setup is not legal');
  const review = await verify(drive);
  const isScore = goal === 'drift';
  const best = review.bests[isScore ? 'drift' : 'standing'];
  const fault = whyLapUnranked(review, 0, 0);
  if (!best || fault) throw new InputError('', fault ?? 'it does not finish');
  return { ...result, value: best.value, isScore };
}

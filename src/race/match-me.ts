// The pace of rivals who follow the player's own times.

import { PACES, SLOWEST_PACE } from '../ai/levels.ts';
import { paceForLap } from '../ai/match-pace.ts';
import { findBuiltIn } from '../formats/built-in-tracks.ts';
import { VEHICLES } from '../games/modes.ts';
import type { Vehicle } from '../sim/mode.ts';
import type { Track } from '../sim/track.ts';
import { courseOf } from '../track/course.ts';
import type { Board } from './bests.ts';
import { nameOfTrack, type RecentLap } from './recent-laps.ts';

/** Enough that one race moves the pace by only a part of its difference. */
const LAPS_COUNTED = 8;
/** The slowest share of those, which are put down to mishaps. */
const LEFT_OUT = 0.25;
/** The player starts last, so it is the quickest rival, and not the average one, who matches them. */
const MARGIN = 0.97;
/** A usual lap's share of the pace of a record. */
const USUAL_OF_RECORD = 0.95;

/** `here` is the track that is at hand. */
export function paceOfLap(lap: RecentLap, here: Track): number | undefined {
  if (lap.pace) return lap.pace;
  const track = lap.track === nameOfTrack(here) ? here : findBuiltIn(lap.track)?.track;
  const vehicle = VEHICLES.find(({ id }) => id === lap.car) as Vehicle;
  return track && paceForLap(courseOf(track), { vehicle, tuning: lap.tuning }, lap.time, lap.kind);
}

function usualPace(laps: readonly RecentLap[], here: Track): number | undefined {
  const paces = laps.slice(-LAPS_COUNTED).flatMap((lap) => paceOfLap(lap, here) ?? []);
  const kept = paces.sort((a, b) => a - b).slice(Math.round(LEFT_OUT * paces.length));
  return kept.length > 0 ? kept.reduce((sum, pace) => sum + pace) / kept.length : undefined;
}

function paceOfRecord(board: Board, track: Track): number | undefined {
  const kind = board.of('flying') ? 'flying' : 'standing';
  const best = board.of(kind);
  const pace = best && paceForLap(courseOf(track), best.drive.scenario, best.value, kind);
  return pace && USUAL_OF_RECORD * pace;
}

/** From the latest laps of this car and track, or else its record, or else laps elsewhere, or else easy. */
export function matchedPace(
  { track, vehicle }: { track: Track; vehicle: Vehicle },
  laps: readonly RecentLap[],
  board: Board,
): number {
  const name = nameOfTrack(track);
  const here = laps.filter((lap) => lap.track === name && lap.car === vehicle.id);
  // Each further track would have to be laid and given a racing line while the player waits.
  const latest = laps.findLast((lap) => lap.pace || lap.track === name || findBuiltIn(lap.track));
  const elsewhere = laps.filter((lap) => lap.pace || lap.track === latest?.track);
  const own = usualPace(here, track) ?? paceOfRecord(board, track) ?? usualPace(elsewhere, track);
  return own ? Math.max(SLOWEST_PACE, MARGIN * own) : PACES.easy;
}

import { NAMED_TRACKS } from '../formats/built-in-tracks.ts';
import { FIRST_RULES, vehicleNamed } from '../formats/room-parts.ts';
import { stockTuning } from '../sim/tuning.ts';
import { openLocalReferee } from './local-referee.ts';

/**
 * Prepares a race on every built-in track, one for each turn. The first on a track takes up to 80 ms,
 * which would make other rooms' ticks late; later ones take about 4 ms, whatever their cars and setups.
 */
export function* warmUp(): Generator<void> {
  const car = 'gt';
  const tuning = stockTuning(vehicleNamed(car).parameters);
  const starters = [{ member: 0, name: 'Player', car, tuning, paint: 0 }];
  for (const { revision } of NAMED_TRACKS) {
    // A car alone may take a different line.
    for (const rivals of [0, 1]) {
      const entry = { number: 1, seed: 0, rules: { ...FIRST_RULES, rivals }, starters };
      openLocalReferee(() => {}).send({ type: 'prepare', entry, track: { builtIn: revision } });
      yield;
    }
  }
}

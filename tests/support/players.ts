import { attempts } from '../../src/ai/players/attempt.ts';
import { tryPlayers } from '../../src/ai/players/medal-targets.ts';
import { NOVICE, NOVICE_DRIFTING, PRACTISED } from '../../src/ai/players/skills.ts';
import { scenarioOf } from '../../src/ai/search/lap-task.ts';
import { complete, Meter } from '../../src/ai/search/rig.ts';
import { findBuiltIn, NAMED_TRACKS } from '../../src/formats/built-in-tracks.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { earns } from '../../src/race/medals.ts';
import { redrive } from '../../src/race/redrive.ts';
import { toDegrees } from '../../src/sim/maths.ts';
import { DT } from '../../src/sim/time.ts';
import { stockTuning } from '../../src/sim/tuning.ts';

export const TRACK_IDS = NAMED_TRACKS.map(({ id }) => id);
export const CAR_IDS = grip.vehicles.map(({ id }) => id);
const SKILLS = { novice: NOVICE, practised: PRACTISED };

export function taskOf(track, car, tuning = {}) {
  const vehicle = grip.vehicles.find(({ id }) => id === car);
  return {
    track: findBuiltIn(track).track,
    vehicle,
    tuning: { ...stockTuning(vehicle.parameters), ...tuning },
    laps: 1,
  };
}

/** Best first, with seeds that no medal was set from. */
export function goesOf(task, skill, count, { goal = 'time', style } = {}) {
  const exercise = { ...task, goal, patience: 150 / DT };
  return complete(attempts(exercise, new Meter(), SKILLS[skill], { from: 1000, count }, style));
}

/** The medals, and the share of each model's fresh goes that earns one. */
export function judgeMedals(task, count, goal = 'time') {
  const { targets, style } = complete(tryPlayers(task, goal));
  const practised = goesOf(task, 'practised', count, { goal, style });
  const goes = {
    practised,
    novice: goesOf(task, 'novice', count, {
      goal,
      style: goal === 'drift' ? NOVICE_DRIFTING : undefined,
    }),
  };
  const share = (skill, medal) =>
    goes[skill].filter(({ cost }) => cost < Infinity && earns(targets, medal, Math.abs(cost)))
      .length / count;
  return { targets, share, practised };
}

/** The longest that a go holds 25° to 50°, and how often such a slide swings over within a second. */
export function slidesOf(task, { tape }) {
  const found = { longest: 0, links: 0 };
  let [held, side, since] = [0, 0, Infinity];
  redrive({ scenario: scenarioOf(task), tapes: [tape] }, ({ state }) => {
    const slip = toDegrees(state.cars[0].slip);
    const isHeld = Math.abs(slip) >= 25 && Math.abs(slip) <= 50;
    held = isHeld ? held + DT : 0;
    found.longest = Math.max(found.longest, held);
    if (isHeld && Math.sign(slip) === -side && since < 1) found.links++;
    [side, since] = isHeld ? [Math.sign(slip), 0] : [side, since + DT];
  });
  return found;
}

import type { Showing } from '../../../race/showing.ts';
import { isStage } from '../../../sim/track.ts';
import type { Outcome } from '../../../ui/hud/presentation.ts';
import { formatTime } from '../../../ui/kit/format.ts';
import { type Craft, totalTimeOf } from '../rules/craft.ts';
import { stateOf } from './readouts.ts';

export function outcome(showing: Showing): Outcome {
  return showing.names.length > 1 ? raceOutcome(showing) : soloOutcome(showing);
}

function soloOutcome(showing: Showing): Outcome {
  const [craft] = stateOf(showing).cars;
  const { laps } = showing.world;
  const times = showing.timings[0].lapTimes();
  const isOneRun = isStage(showing.world.course.track);
  if (isOneRun && !craft.crashed) return { headline: 'Stage flown', details: [] };
  const best = times.length > 0 ? [`Best lap: ${formatTime(Math.min(...times))}`] : [];
  const flown = laps === 2 ? 'Both laps flown' : `All ${laps} laps flown`;
  if (!craft.crashed) return { headline: flown, details: best };
  return {
    headline: 'Crashed',
    figure: isOneRun
      ? `Gate ${craft.checkpoint + 1} of ${showing.world.course.track.checkpoints.length}`
      : `Lap ${craft.lap + 1} of ${laps}`,
    details: [
      `You hit the wall at ${craft.crashSpeed.toFixed(0)} u/s.`,
      ...(best.length > 0 ? best : ['The white ring shows where you can stop.']),
    ],
  };
}

/** Only a finish wins: the first one. */
function raceOutcome(showing: Showing): Outcome {
  const state = stateOf(showing);
  const first = Math.min(...state.cars.map((craft) => craft.finishTime || Infinity));
  const winners = showing.names.filter((_, car) => state.cars[car].finishTime === first);
  const timeOf = (craft: Craft): string => formatTime(totalTimeOf(state, craft));
  const details = state.cars.map((craft, car) => {
    const where = isStage(showing.world.course.track) ? '' : ` on lap ${craft.lap + 1}`;
    const result = craft.crashed ? `crashed${where}` : timeOf(craft);
    return `${showing.names[car]}: ${result}`;
  });
  const nobody = state.cars.length > 2 ? 'All crashed' : 'Both crashed';
  return { headline: [nobody, `${winners[0]} wins`][winners.length] ?? 'Dead heat', details };
}

import type { Showing } from '../../../race/showing.ts';
import type { Outcome } from '../../../ui/hud/presentation.ts';
import { isAutopilot } from '../rules/parameters.ts';
import type { LabWorld } from '../rules/state.ts';

/** Steps to match from the stock start, for each set of rings in turn. */
export const PARS = [
  { byHand: 200, autopilot: 25 },
  { byHand: 250, autopilot: 36 },
  { byHand: 360, autopilot: 30 },
] as const;

export function outcome(showing: Showing): Outcome {
  const { state, tuning } = showing.world as LabWorld;
  const { byHand, autopilot } = PARS[tuning.rings - 1] ?? PARS[0];
  const [par, how, tip] = isAutopilot(tuning)
    ? [autopilot, 'on autopilot', 'Velocity × 2 with acceleration × 4 halves the steps.']
    : [byHand, 'by hand', 'Diagonals cost no more, and the edges are short cuts.'];
  const isWithinPar = state.step <= par;
  return {
    headline: isWithinPar ? 'Every ring, within par!' : 'Every ring!',
    figure: `${state.step} steps`,
    details: [`Par ${how}: ${par} steps`, isWithinPar ? 'Try another set of rings.' : tip],
  };
}

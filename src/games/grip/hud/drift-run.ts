import { missedGate } from '../../../ui/hud/callouts.ts';
import { ghostOrder } from '../../../ui/hud/ghost-order.ts';
import { checkpoint, speed } from '../../../ui/hud/lap-readouts.ts';
import { medalTarget } from '../../../ui/hud/medals.ts';
import { minimap } from '../../../ui/hud/minimap.ts';
import type { Presentation } from '../../../ui/hud/presentation.ts';
import { group } from '../../../ui/hud/widget.ts';
import { slip } from '../presentation.ts';
import { chainSign } from './chain-sign.ts';
import { driftOutcome } from './drift-outcome.ts';
import { driftScore, scoreToBeat } from './drift-readouts.ts';
import './drift.css';

/** Grip racing's look and controls, with points in place of times. */
export function asDriftRun(base: Presentation): Presentation {
  return {
    ...base,
    howToPlay:
      'Slide through the bends for points, and link them. A wall or a spin loses the chain.',
    readouts: [
      group('block', driftScore, scoreToBeat, medalTarget),
      ghostOrder,
      group('block', speed, slip, checkpoint),
      minimap,
    ],
    duo: { each: [driftScore, checkpoint, slip], shared: [minimap] },
    overlays: [group('callouts', missedGate, chainSign)],
    outcome: driftOutcome,
  };
}

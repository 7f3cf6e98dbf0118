import { gripLeft } from '../../race/grip-left.ts';
import { toDegrees } from '../../sim/maths.ts';
import type { SurfaceKind } from '../../sim/track.ts';
import { missedGate, splitFlash } from '../../ui/hud/callouts.ts';
import { eliminations } from '../../ui/hud/eliminations.ts';
import { ghostOrder } from '../../ui/hud/ghost-order.ts';
import {
  bestLap,
  checkpoint,
  ghostGap,
  lap,
  lapTime,
  lastLap,
  speed,
} from '../../ui/hud/lap-readouts.ts';
import { medalTarget } from '../../ui/hud/medals.ts';
import { minimap } from '../../ui/hud/minimap.ts';
import type { Presentation } from '../../ui/hud/presentation.ts';
import { splits } from '../../ui/hud/splits.ts';
import { position, standings } from '../../ui/hud/standings.ts';
import { drawnCarOf, group, isAlone, readout, type Subject, when } from '../../ui/hud/widget.ts';
import { buildGripStage } from './scene/stage.ts';

/** Degrees at which the slip meter is full. */
const FULL_SLIP = 60;

export const slip = readout({
  id: 'slip',
  label: 'Slip angle',
  unit: '°',
  size: 'half',
  // Adding 0 keeps a tiny negative angle from reading −0.
  value: (subject) => String(Math.round(toDegrees(drawnCarOf(subject).slip)) + 0),
  meter: (subject) => Math.abs(toDegrees(drawnCarOf(subject).slip)) / FULL_SLIP,
});

function surfaceUnder(subject: Subject): SurfaceKind | undefined {
  return subject.showing.world.course.surfaces.under(drawnCarOf(subject))?.kind;
}

function gripOf(subject: Subject): number {
  return gripLeft(subject.showing.frame.world, subject.index);
}

const grip = readout({
  id: 'grip',
  label(subject) {
    const surface = surfaceUnder(subject);
    return surface ? `Grip · ${surface}` : 'Grip';
  },
  unit: '%',
  size: 'half',
  value: (subject) => (100 * gripOf(subject)).toFixed(0),
  meter: gripOf,
});

export const presentation: Presentation = {
  howToPlay: 'Drive through the yellow gate, then the next. The clock starts when you do.',
  keys: [
    ['directions', 'Drive'],
    ['recover', 'Recover'],
  ],
  steering: 'wheel',
  touch: { recovers: true },
  stage: buildGripStage,
  readouts: [
    group('block', lapTime, lastLap, bestLap, ghostGap, medalTarget),
    ghostOrder,
    group('block', lap, checkpoint, when(isAlone, splits), position, standings),
    group('block', speed, slip, grip),
    minimap,
  ],
  duo: {
    each: [lapTime, position, lap, checkpoint, speed, slip, bestLap],
    shared: [standings, minimap],
    plate: [position, lap, lapTime, speed],
  },
  overlays: [group('callouts', missedGate, eliminations, splitFlash)],
};

import { toDegrees } from '../../sim/maths.ts';
import { SURFACES } from '../../sim/track.ts';
import { buildGripStage } from '../../view/stages/grip.ts';
import { missedGate, splitFlash } from '../hud/callouts.ts';
import { gatePointer } from '../hud/gate-pointer.ts';
import {
  bestLap,
  checkpoint,
  ghostGap,
  lap,
  lapTime,
  lastLap,
  speed,
} from '../hud/lap-readouts.ts';
import { minimap } from '../hud/minimap.ts';
import { splits } from '../hud/splits.ts';
import { position, standings } from '../hud/standings.ts';
import { carOf, group, isAlone, readout, type Subject, when } from '../hud/widget.ts';
import type { Presentation } from '../presentation.ts';

/** Degrees at which the slip meter is full. */
const FULL_SLIP = 60;

const slip = readout({
  id: 'slip',
  label: 'Slip angle',
  unit: '°',
  size: 'half',
  // Adding 0 keeps a tiny negative angle from reading −0.
  value: (subject) => String(Math.round(toDegrees(carOf(subject).slip)) + 0),
  meter: (subject) => Math.abs(toDegrees(carOf(subject).slip)) / FULL_SLIP,
});

function surfaceUnder(subject: Subject): keyof typeof SURFACES | undefined {
  return subject.showing.world.course.surfaces.under(carOf(subject))?.kind;
}

/** The share of the tyres' full grip that the slip angle and the surface leave. */
function gripLeft(subject: Subject): number {
  const surface = surfaceUnder(subject);
  return carOf(subject).grip * (surface ? SURFACES[surface].grip : 1);
}

const grip = readout({
  id: 'grip',
  label(subject) {
    const surface = surfaceUnder(subject);
    return surface ? `Grip · ${surface}` : 'Grip';
  },
  unit: '%',
  size: 'half',
  value: (subject) => (100 * gripLeft(subject)).toFixed(0),
  meter: gripLeft,
});

export const presentation: Presentation = {
  howToPlay: 'Drive through the yellow gate, then the next. The clock starts when you do.',
  keys: [
    ['WASD ↑←↓→', 'Drive'],
    ['Backspace', 'Recover'],
  ],
  stage: buildGripStage,
  readouts: [
    group('block', lapTime, lastLap, bestLap, ghostGap),
    group('block', lap, checkpoint, when(isAlone, splits), position, standings),
    group('block', speed, slip, grip),
    minimap,
  ],
  duo: {
    keys: [
      ['WASD Q', 'Player 1: drive, recover'],
      ['↑←↓→ ⌫', 'Player 2'],
    ],
    each: [lapTime, position, lap, checkpoint, speed, slip, bestLap],
    shared: [standings, minimap],
  },
  overlays: [gatePointer, group('callouts', missedGate, splitFlash)],
};

import { ACTION, RECOVER } from '../../sim/command.ts';
import { bestScore } from '../../ui/hud/best-score.ts';
import { splitFlash } from '../../ui/hud/callouts.ts';
import { gameMedal } from '../../ui/hud/game-medal.ts';
import { ghostOrder } from '../../ui/hud/ghost-order.ts';
import { bestLap, ghostGap, lap, lastLap } from '../../ui/hud/lap-readouts.ts';
import { minimapWith } from '../../ui/hud/minimap.ts';
import type { Presentation } from '../../ui/hud/presentation.ts';
import { position } from '../../ui/hud/standings.ts';
import { group } from '../../ui/hud/widget.ts';
import { notice } from './hud/notice.ts';
import { outcome } from './hud/outcome.ts';
import { components, lapTime, totalTime, totalVelocity } from './hud/readouts.ts';
import { buildNewtonaStage } from './scene/stage.ts';
import { voice } from './sounds.ts';
import './hud/style.css';

const map = minimapWith({ hasNose: false });

export const presentation: Presentation = {
  howToPlay: 'Fly ten laps without touching a wall. Only an opposite push slows you down.',
  keys: [
    ['directions', 'Thrust'],
    ['numpad', 'With diagonals'],
  ],
  steering: 'stick',
  extraKeys: {
    Numpad1: ['down', 'left'],
    Numpad2: ['down'],
    Numpad3: ['down', 'right'],
    Numpad4: ['left'],
    Numpad6: ['right'],
    Numpad7: ['up', 'left'],
    Numpad8: ['up'],
    Numpad9: ['up', 'right'],
  },
  // Only a push may start the clock.
  read: (pad) => pad.readHeld() & ~(ACTION | RECOVER),
  stage: buildNewtonaStage,
  voice,
  readouts: [
    group('block', totalTime, bestScore, gameMedal, position),
    group('block', lap, lapTime, lastLap, bestLap, ghostGap),
    ghostOrder,
    group('block vector', totalVelocity, ...components),
    map,
  ],
  duo: {
    each: [
      group('whole', totalTime),
      position,
      lap,
      lapTime,
      bestLap,
      ...components,
      group('whole', totalVelocity),
    ],
    shared: [map],
  },
  overlays: [group('callouts', notice, splitFlash)],
  outcome,
};

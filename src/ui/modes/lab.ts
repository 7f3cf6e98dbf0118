import { ACCELERATION, VELOCITY } from '../../view/stages/lab/arrows.ts';
import { buildLabStage } from '../../view/stages/lab/stage.ts';
import { group } from '../hud/widget.ts';
import type { Presentation } from '../presentation.ts';
import './lab/lab.css';
import { outcome } from './lab/outcome.ts';
import { arrowLabel, coach } from './lab/overlays.ts';
import { plot } from './lab/plot.ts';
import { acceleration, interval, rings, speed, step } from './lab/readouts.ts';
import { stepTable } from './lab/table.ts';
import { transport } from './lab/transport.ts';

export const presentation: Presentation = {
  howToPlay: 'Land a step in every ring in as few steps as you can, or pick an experiment.',
  keys: [
    ['directions', 'Move'],
    ['action', 'Step'],
    ['recover', 'Hold, run'],
  ],
  steering: 'stick',
  stage: buildLabStage,
  voice: 'steps',
  readouts: [group('block', step, rings, speed, acceleration, interval), stepTable, plot],
  overlays: [
    arrowLabel(VELOCITY, 1),
    arrowLabel(ACCELERATION, -1),
    group('callouts', coach),
    transport,
  ],
  outcome,
};

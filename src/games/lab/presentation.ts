import type { Presentation } from '../../ui/hud/presentation.ts';
import { group } from '../../ui/hud/widget.ts';
import { ACCELERATION, VELOCITY } from './scene/arrows.ts';
import { buildLabStage } from './scene/stage.ts';
import { voice } from './sounds.ts';
import './hud/lab.css';
import { outcome } from './hud/outcome.ts';
import { arrowLabel, coach } from './hud/overlays.ts';
import { plot } from './hud/plot.ts';
import { acceleration, interval, rings, speed, step } from './hud/readouts.ts';
import { stepTable } from './hud/table.ts';
import { transport } from './hud/transport.ts';

export const presentation: Presentation = {
  howToPlay: 'Land a step in every ring in as few steps as you can, or pick an experiment.',
  keys: [
    ['directions', 'Move'],
    ['action', 'Step'],
    ['recover', 'Hold, run'],
  ],
  steering: 'stick',
  stage: buildLabStage,
  voice,
  readouts: [group('block', step, rings, speed, acceleration, interval), stepTable, plot],
  overlays: [
    arrowLabel(VELOCITY, 1),
    arrowLabel(ACCELERATION, -1),
    group('callouts', coach),
    transport,
  ],
  outcome,
};

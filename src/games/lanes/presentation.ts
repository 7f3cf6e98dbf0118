import { bestScore } from '../../ui/hud/best-score.ts';
import { gameMedal } from '../../ui/hud/game-medal.ts';
import type { Presentation } from '../../ui/hud/presentation.ts';
import { group } from '../../ui/hud/widget.ts';
import {
  closeCalls,
  distance,
  lane,
  nextCountry,
  overtaken,
  roadNews,
  speed,
  stateOf,
} from './hud/readouts.ts';
import { touchControls } from './hud/touch.ts';
import { KMH, VEHICLE_LENGTHS } from './rules/road.ts';
import { buildLanesStage } from './scene/stage.ts';
import { voice } from './sounds.ts';

export const presentation: Presentation = {
  howToPlay:
    'Dodge the traffic. Each press, tap or swipe moves one lane, and the first sets you off.',
  keys: [['sideways', 'Change lane']],
  steering: 'flick',
  read: (pad) => pad.readPresses(),
  stage: buildLanesStage,
  voice,
  readouts: [
    group('block', distance, bestScore, gameMedal, nextCountry),
    group('block', speed, lane),
    group('block', overtaken, closeCalls),
  ],
  overlays: [touchControls, group('callouts', roadNews)],
  outcome(showing) {
    const state = stateOf(showing);
    const kind = Object.keys(VEHICLE_LENGTHS)[state.traffic[state.struck].kind];
    const calls = `${state.closeCalls} close call${state.closeCalls === 1 ? '' : 's'}`;
    return {
      headline: `You hit a ${kind}`,
      details: [`${(state.speed / KMH).toFixed(0)} km/h · ${state.overtaken} overtaken · ${calls}`],
    };
  },
};

import { voice } from './sounds.ts';
import './hud/bumper.css';
import type { Showing } from '../../race/showing.ts';
import { bestScore } from '../../ui/hud/best-score.ts';
import { gameMedal } from '../../ui/hud/game-medal.ts';
import type { Outcome, Presentation } from '../../ui/hud/presentation.ts';
import { group } from '../../ui/hud/widget.ts';
import { changes, waveFlash } from './hud/callouts.ts';
import { hunterPointer } from './hud/hunter-pointer.ts';
import { radar } from './hud/radar.ts';
import { coins, dash, health, nextWave, wave } from './hud/readouts.ts';
import { bumperWorldOf } from './rules/state.ts';
import { buildBumperStage } from './scene/stage.ts';

function outcome(showing: Showing): Outcome {
  const { cars, players, wave: last } = bumperWorldOf(showing).state;
  const [first] = cars;
  if (players === 1) {
    const details = first.knockouts > 0 ? [`Rivals knocked out: ${first.knockouts}`] : [];
    return { headline: `Out in wave ${last}`, details };
  }
  const scores = cars.slice(0, players).map((car) => car.coins);
  const winners = showing.names.filter((_, car) => scores[car] === Math.max(...scores));
  const named = scores.map((score, car) => `${showing.names[car]}: ${score}`);
  return {
    headline: winners.length > 1 ? 'A draw' : `${winners[0]} wins`,
    figure: scores.join(' – '),
    details: [`Coins collected by wave ${last}`, ...(players > 2 ? named : [])],
  };
}

export const presentation: Presentation = {
  howToPlay: 'Collect coins, keep clear of the spikes, and ram rivals to take theirs.',
  keys: [
    ['directions', 'Drive'],
    ['action', 'Dash'],
  ],
  steering: 'wheel',
  touch: { action: 'Dash' },
  stage: buildBumperStage,
  voice,
  readouts: [
    group('block', coins, bestScore, gameMedal),
    group('block', health, dash),
    group('block', wave, nextWave),
    radar,
  ],
  duo: {
    each: [coins, health, dash],
    shared: [group('block', wave, nextWave), radar],
  },
  overlays: [hunterPointer, changes, group('callouts', waveFlash)],
  outcome,
};

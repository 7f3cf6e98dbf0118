import type { Best } from '../../race/bests.ts';
import type { LapKind } from '../../race/timing.ts';
import { speedOf } from '../../sim/car.ts';
import { DT } from '../../sim/time.ts';
import { formatDelta, formatTime, NO_VALUE, toneOf } from '../kit/format.ts';
import { carOf, isAlone, readout, type Subject, when } from './widget.ts';

/** Laps after the finish do not count. */
function lapsDone(subject: Subject): number {
  return Math.min(carOf(subject).lap, subject.showing.world.laps || Infinity);
}

function lastLapTime(subject: Subject): number | undefined {
  const laps = lapsDone(subject);
  return laps > 0 ? subject.showing.timings[subject.index].lapTime(laps - 1) : undefined;
}

export const speed = readout({
  id: 'speed',
  label: 'Speed',
  unit: 'u/s',
  size: 'hero',
  value: (subject) => speedOf(carOf(subject)).toFixed(0),
});

export const lap = readout({
  id: 'lap',
  label: 'Lap',
  size: 'half',
  value(subject) {
    const { laps } = subject.showing.world;
    const current = carOf(subject).lap + 1;
    return laps > 0 ? `${Math.min(current, laps)}/${laps}` : String(current);
  },
});

export const checkpoint = readout({
  id: 'checkpoint',
  label: 'Checkpoint',
  size: 'half',
  value(subject) {
    const gates = subject.showing.world.course.track.checkpoints.length;
    return `${carOf(subject).finishTime > 0 ? gates : carOf(subject).checkpoint}/${gates}`;
  },
});

export const lapTime = readout({
  id: 'lap-time',
  label: ({ showing }) => (showing.unranked ? 'Lap time · unranked' : 'Lap time'),
  size: 'hero',
  value(subject) {
    const { lapStart, finishTime } = carOf(subject);
    return formatTime(
      finishTime > 0 ? lastLapTime(subject) : subject.showing.world.state.tick * DT - lapStart,
    );
  },
});

export const lastLap = readout({
  id: 'last-lap',
  label: 'Last',
  size: 'row',
  value: (subject) => formatTime(lastLapTime(subject)),
});

function bestOf({ judge, game, index }: Subject, kind: LapKind): Best | undefined {
  return judge ? judge.best(kind) : index === 0 ? game.replay.value?.review.bests[kind] : undefined;
}

/** The best lap of the kind being driven, or the standing one while there is no flying one. */
function shownBest(subject: Subject): Best | undefined {
  const isFlying = carOf(subject).lap > 0 && subject.showing.world.laps !== 1;
  return (isFlying && bestOf(subject, 'flying')) || bestOf(subject, 'standing');
}

export const bestLap = readout({
  id: 'best-lap',
  label(subject) {
    const best = shownBest(subject);
    if (!best) return 'Best';
    return subject.judge?.isRecord(best) === false ? 'Best unranked' : `Best ${best.kind}`;
  },
  size: 'row',
  value: (subject) => formatTime(shownBest(subject)?.value),
});

export const ghostGap = when(
  (subject) => isAlone(subject) && subject.judge !== undefined,
  readout({
    id: 'ghost-gap',
    label({ game: { ghostRace, challenger } }) {
      if (ghostRace.isEarlier) return 'Earlier setup';
      return ghostRace.best && challenger.value
        ? `Ghost ${formatTime(ghostRace.best.value)}`
        : 'Ghost';
    },
    size: 'row',
    value: ({ game: { ghostRace } }) =>
      ghostRace.gap === undefined ? NO_VALUE : formatDelta(ghostRace.gap, 2),
    tone: ({ game }) => toneOf(game.ghostRace.gap),
  }),
);

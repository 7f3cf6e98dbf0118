import { KMH } from '../../games/lanes/rules/road.ts';
import type { Best } from '../../race/bests.ts';
import { whyLapUnranked } from '../../race/showing.ts';
import { speedOf } from '../../sim/car.ts';
import { DT } from '../../sim/time.ts';
import { isStage } from '../../sim/track.ts';
import { formatDelta, formatTime, NO_VALUE, toneOf } from '../kit/format.ts';
import { carOf, drawnCarOf, isAlone, readout, type Subject, when } from './widget.ts';

/** Laps after the finish do not count. */
function lapsDone(subject: Subject): number {
  return Math.min(carOf(subject).lap, subject.showing.world.laps || Infinity);
}

function lastLapTime(subject: Subject): number | undefined {
  const laps = lapsDone(subject);
  return laps > 0 ? subject.showing.timings[subject.index].lapTime(laps - 1) : undefined;
}

function isOnCircuit({ showing }: Subject): boolean {
  return !isStage(showing.world.course.track);
}

/** Every game keeps to the metres in which Lanes is scored. */
const UNITS_A_SECOND = { 'km/h': KMH, 'u/s': 1 };

export const speed = readout({
  id: 'speed',
  label: (subject) => (drawnCarOf(subject).stumbleTicks > 0 ? 'Speed · engine shaken' : 'Speed'),
  unit: ({ speedUnit }) => speedUnit.value,
  size: 'hero',
  value: (subject) =>
    (speedOf(drawnCarOf(subject)) / UNITS_A_SECOND[subject.speedUnit.value]).toFixed(0),
});

export const lap = when(
  isOnCircuit,
  readout({
    id: 'lap',
    label: 'Lap',
    size: 'half',
    value(subject) {
      const { laps } = subject.showing.world;
      const current = carOf(subject).lap + 1;
      return laps > 0 ? `${Math.min(current, laps)}/${laps}` : String(current);
    },
  }),
);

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
  label(subject) {
    const name = isOnCircuit(subject) ? 'Lap time' : 'Time';
    const { lap, finishTime } = carOf(subject);
    const shown = finishTime > 0 ? lapsDone(subject) - 1 : lap;
    // Nobody expects a record of a race, and the word would make it seem not to count.
    if (subject.showing.names.length > 1) return name;
    return whyLapUnranked(subject.showing, subject.index, shown) ? `${name} · unranked` : name;
  },
  size: 'hero',
  value(subject) {
    const { lapStart, finishTime } = carOf(subject);
    return formatTime(
      finishTime > 0 ? lastLapTime(subject) : subject.showing.world.state.tick * DT - lapStart,
    );
  },
});

export const lastLap = when(
  isOnCircuit,
  readout({
    id: 'last-lap',
    label: 'Last',
    size: 'row',
    value: (subject) => formatTime(lastLapTime(subject)),
  }),
);

/** The best lap of the kind being driven, or the standing one while there is no flying one. */
function shownBest(subject: Subject): Best | undefined {
  const { showing, index } = subject;
  const isFlying = carOf(subject).lap > 0 && showing.world.laps !== 1;
  return (isFlying && showing.bestOf(index, 'flying')) || showing.bestOf(index, 'standing');
}

/** For a car whose laps nobody judges. */
function fastestSoFar(subject: Subject): number | undefined {
  const times = subject.showing.timings[subject.index].lapTimes().slice(0, lapsDone(subject));
  return times.length > 0 && !isAlone(subject) ? Math.min(...times) : undefined;
}

export const bestLap = readout({
  id: 'best-lap',
  label(subject) {
    const best = shownBest(subject);
    if (!best) return 'Best';
    if (subject.judge?.isRecord(best) === false) return 'Best unranked';
    return isOnCircuit(subject) ? `Best ${best.kind}` : 'Best';
  },
  size: 'row',
  value: (subject) => formatTime(shownBest(subject)?.value ?? fastestSoFar(subject)),
});

export const ghostGap = when(
  (subject) => isAlone(subject) && subject.judge !== undefined,
  readout({
    id: 'ghost-gap',
    label({ live }) {
      const ghost = live?.ghostRace;
      if (ghost?.isEarlier) return 'Earlier setup';
      return ghost?.best && live?.challenger.value
        ? `Ghost ${formatTime(ghost.best.value)}`
        : 'Ghost';
    },
    size: 'row',
    value: ({ live }) =>
      live?.ghostRace.gap === undefined ? NO_VALUE : formatDelta(live.ghostRace.gap, 2),
    tone: ({ live }) => toneOf(live?.ghostRace.gap),
  }),
);

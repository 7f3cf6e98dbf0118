import type { LapKind } from '../../play/timing.ts';
import { speedOf } from '../../sim/car.ts';
import { DT } from '../../sim/time.ts';
import { formatTime } from '../format.ts';
import { carOf, readout, type Subject } from './widget.ts';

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
  value: (subject) => String(carOf(subject).lap + 1),
});

export const checkpoint = readout({
  id: 'checkpoint',
  label: 'Checkpoint',
  size: 'half',
  value: (subject) =>
    `${carOf(subject).checkpoint}/${subject.session.world.course.track.checkpoints.length}`,
});

export const lapTime = readout({
  id: 'lap-time',
  label: ({ session }) => (session.unranked ? 'Lap time · unranked' : 'Lap time'),
  size: 'hero',
  value: (subject) => formatTime(subject.session.world.state.tick * DT - carOf(subject).lapStart),
});

export const lastLap = readout({
  id: 'last-lap',
  label: 'Last',
  size: 'row',
  value(subject) {
    const { lap } = carOf(subject);
    return formatTime(
      lap > 0 ? subject.session.timings[subject.index].lapTime(lap - 1) : undefined,
    );
  },
});

/** The kind of lap being driven, or the standing lap while there is no flying one to show. */
function shownKind(subject: Subject): LapKind {
  return carOf(subject).lap > 0 && subject.bests().of('flying') ? 'flying' : 'standing';
}

export const bestLap = readout({
  id: 'best-lap',
  label(subject) {
    const kind = shownKind(subject);
    return subject.bests().of(kind)?.ranked === false ? 'Best unranked' : `Best ${kind}`;
  },
  size: 'row',
  value: (subject) => formatTime(subject.bests().of(shownKind(subject))?.time),
});

// How a field of cars came in: one race, and the cup so far.

import type { JSX } from 'preact';
import { CUP_POINTS, cupTable, type Order } from '../../race/cup.ts';
import { RIVAL_NAMES } from '../../race/rival-names.ts';
import type { Placing } from '../../race/runner.ts';
import type { Session } from '../../race/session.ts';
import { paintCss } from '../../render/paints.ts';
import { isStage } from '../../sim/track.ts';
import { describeGap } from '../hud/standings.ts';
import { Table } from '../kit/controls.tsx';
import { formatTime } from '../kit/format.ts';

/** A cup remembers cars that a smaller field has since left out. */
function nameOf({ names }: Session, car: number): string {
  return names[car] ?? RIVAL_NAMES[car];
}

export function CarRow(props: {
  session: Session;
  car: number;
  place: number;
  cells: (string | number)[];
}): JSX.Element {
  const { session, car, place, cells } = props;
  return (
    <tr class={session.players.some((player) => player.car === car) ? 'own' : ''}>
      <td>{place}</td>
      <td>
        <i class="chip" style={{ background: paintCss(session.frame.paints[car] ?? car) }} />
        {nameOf(session, car)}
      </td>
      {cells.map((cell) => (
        <td>{cell}</td>
      ))}
    </tr>
  );
}

/** A car's time or gap, or why it has none. */
export function timeOf(session: Session, placing: Placing, leader: Placing): string {
  const { finishTime, isRetired, isOut } = placing;
  if (finishTime || isRetired || isOut) return describeGap(placing, leader, 3);
  return session.isOver ? 'No finish' : 'Not in yet';
}

export function RaceTable(props: {
  session: Session;
  result: Placing[];
  hasPoints?: boolean;
}): JSX.Element {
  const { session, result, hasPoints = session.play.rounds !== undefined } = props;
  const lastHead = hasPoints ? 'Points' : isStage(session.world.course.track) ? 'Run' : 'Best lap';
  return (
    <Table label="Race" heads={['Place', 'Car', 'Time', lastHead]}>
      {result.map((placing, at) => {
        const { car, place, laps } = placing;
        const time = timeOf(session, placing, result[0]);
        const best = formatTime(laps.length > 0 ? Math.min(...laps) : undefined);
        return (
          <CarRow
            key={car}
            session={session}
            car={car}
            place={place}
            cells={[time, hasPoints ? `+${CUP_POINTS[at]}` : best]}
          />
        );
      })}
    </Table>
  );
}

/** `rounds` is how many the cup has; by default, as many as the session's play. */
export function CupTable(props: {
  session: Session;
  races: readonly Order[];
  rounds?: number;
}): JSX.Element {
  const { session, races, rounds = session.play.rounds?.length ?? races.length } = props;
  const entries = cupTable(races);
  return (
    <>
      <h2>
        {races.length < rounds
          ? `Cup after ${races.length} of ${rounds}`
          : `${nameOf(session, entries[0].car)} takes the cup`}
      </h2>
      <Table label="Cup" heads={['Place', 'Car', 'Points']}>
        {entries.map(({ car, points }, at) => (
          <CarRow key={car} session={session} car={car} place={at + 1} cells={[points]} />
        ))}
      </Table>
    </>
  );
}

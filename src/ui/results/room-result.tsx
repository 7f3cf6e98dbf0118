// What a room adds to the result card.

import './room-result.css';
import type { JSX } from 'preact';
import type { Member } from '../../formats/room-messages.ts';
import type { RoomClient } from '../../net/room-client.ts';
import { CUP_POINTS } from '../../race/cup.ts';
import type { OnlineSession } from '../../race/online/online-session.ts';
import type { Placing } from '../../race/runner.ts';
import { Table } from '../kit/controls.tsx';
import { awaited } from '../lobby/words.ts';
import type { FixtureResult } from './result-card.tsx';
import { CarRow, timeOf } from './tables.tsx';

const NAMES = new Intl.ListFormat('en-GB');
const MOST_NAMED = 3;

/** Who holds up the next race. */
export function describeAwaited(members: readonly Member[], me: Member | undefined): string {
  // The marks keep a name that runs from right to left from turning the sentence round.
  const others = members.filter((each) => each !== me).map(({ name }) => `\u2068${name}\u2069`);
  const names = [
    ...(others.length < members.length ? ['you'] : []),
    ...(others.length > MOST_NAMED ? [`${others.length} others`] : others),
  ];
  return names.length > 0 ? `Waiting for ${NAMES.format(names)}.` : 'Everyone is ready.';
}

function PointsTable(props: {
  session: OnlineSession;
  members: readonly Member[];
  result: Placing[];
}): JSX.Element {
  const { session, members, result } = props;
  const { entrants } = session.feed.plan;
  return (
    <Table label="Race" heads={['Place', 'Car', 'Time', 'Points', 'Total']}>
      {result.map((placing) => {
        const { car, place, finishTime } = placing;
        const member = members.find(({ id }) => id === entrants[car].member);
        const isScored = member && session.isOver;
        const won = `+${finishTime ? CUP_POINTS[place - 1] : 0}`;
        const points = isScored ? [won, member.points] : ['', ''];
        const cells = [timeOf(session, placing, result[0]), ...points];
        return <CarRow key={car} {...{ session, car, place, cells }} />;
      })}
    </Table>
  );
}

/** It follows the signals that it reads. */
export function roomResult(session: OnlineSession, client: RoomClient): FixtureResult {
  const [me, hash] = [client.me.value, session.hash.value];
  const room = client.room.value;
  const members = room?.members ?? [];
  const isReady = me?.isReady === true;
  const track = client.track.value;
  return {
    next: {
      label: isReady ? 'Not ready' : 'Ready',
      act: () => client.send({ type: 'ready', isReady: !isReady }),
    },
    table: (result) => (
      <div class="room-result">
        <PointsTable {...{ session, members, result }} />
        {hash && (
          <p class="hash">
            Hash <code data-hud="race-hash">{hash}</code>
            <br />
            It is the same for all who saw this race.
          </p>
        )}
        <p data-hud="awaited" role="status">
          Next: <bdi>{track?.name}</bdi>. {room && describeAwaited(awaited(room), me)}
        </p>
      </div>
    ),
  };
}

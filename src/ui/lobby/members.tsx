import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { LIMITS } from '../../formats/limits.ts';
import type { Member, MessageOf } from '../../formats/room-messages.ts';
import { vehicleNamed } from '../../formats/room-parts.ts';
import { PAINTS } from '../../render/paints.ts';
import { Portrait } from '../chooser/portrait.tsx';
import { Button } from '../kit/controls.tsx';
import { Icon } from '../kit/icon.tsx';

export const TICK = 'M5 13l5 5 9-12';
const CROSS = 'M7 7l10 10M17 7 7 17';

interface MembersProps {
  room: MessageOf<'room'>;
  me: Member;
  /** Only the host has it. */
  remove?(member: Member): void;
}

function Row({ room, me, remove, member }: MembersProps & { member: Member }): JSX.Element {
  const { id, name, ping, points, isReady, isConnected } = member;
  const [vehicle, paint] = [vehicleNamed(member.car), PAINTS[member.paint % PAINTS.length]];
  const nameId = useId();
  const line = isConnected ? ping !== undefined && `${ping} ms` : 'reconnecting…';
  return (
    <li class={id === me.id ? 'own' : ''} data-away={!isConnected || undefined}>
      <Portrait vehicle={vehicle} paint={paint} />
      <div class="who">
        <div class="names">
          <bdi id={nameId}>{name}</bdi> {id === me.id && <span class="badge">You</span>}{' '}
          {id === room.host && <span class="badge">Host</span>}
        </div>{' '}
        <small>
          <span class="paint">{paint.name} </span>
          {line ? `${vehicle.title} · ${line}` : vehicle.title}
        </small>
      </div>{' '}
      <span class="points">
        <b>{points}</b> <small>{points === 1 ? 'point' : 'points'}</small>
      </span>{' '}
      <span class={isReady ? 'lamp lit' : 'lamp'}>
        {isReady && <Icon path={TICK} />}
        <span class="unseen">{isReady ? 'ready' : 'waiting'}</span>
      </span>
      {remove && (
        <Button
          class="quiet"
          aria-label="Remove"
          title="Remove"
          aria-describedby={nameId}
          disabled={id === me.id}
          onClick={() => remove(member)}
        >
          <Icon path={CROSS} />
        </Button>
      )}
    </li>
  );
}

/** The leader of the evening comes first. */
export function Members(props: MembersProps): JSX.Element {
  const { members, rules } = props.room;
  return (
    <section aria-label="Players">
      <header>
        <h3>Players</h3>
        <p>{`${members.length} of ${LIMITS.cars}${rules.isLocked ? ' · Locked' : ''}`}</p>
      </header>
      <ul class="members" data-hud="lobby">
        {members
          .toSorted((a, b) => b.points - a.points)
          .map((member) => (
            <Row key={member.id} {...props} member={member} />
          ))}
      </ul>
    </section>
  );
}

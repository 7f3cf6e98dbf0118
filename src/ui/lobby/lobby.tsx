import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Member, MessageOf } from '../../formats/room-messages.ts';
import { vehicleNamed } from '../../formats/room-parts.ts';
import type { Vehicle } from '../../sim/mode.ts';
import { TYRES } from '../../sim/two-axle/chassis.ts';
import { Sheet } from '../chooser/sheet.tsx';
import './lobby.css';
import { Button } from '../kit/controls.tsx';
import { Icon } from '../kit/icon.tsx';
import { Invite } from './invite.tsx';
import { invitationTo } from './links.ts';
import type { LobbyLink } from './lobby-link.ts';
import { Members, TICK } from './members.tsx';
import { LastRace, NextRace } from './next-race.tsx';
import { NameField, OwnCar, type OwnPicks } from './own-car.tsx';
import { awaited, describeRules, describeWait } from './words.ts';

export interface LobbyActions extends OwnPicks {
  /** Back to the picture. */
  hide(): void;
  leave(): void;
  openSetup(vehicle: Vehicle): void;
  openTracks(): void;
  openRules(): void;
  askToRemove(member: Member): void;
  askToStop(): void;
}

interface LobbyProps {
  code: string;
  link: LobbyLink;
  actions: LobbyActions;
  room: MessageOf<'room'>;
  me: Member;
}

function Footer({ link, actions, room, me }: LobbyProps): JSX.Element {
  const { client } = link;
  const [isHost, isConnected] = [client.isHost.value, client.isConnected.value];
  const isRacing = room.phase === 'racing';
  const isDriving = isRacing && client.race.value?.car !== undefined;
  const canStart = room.phase === 'lobby' && me.isReady && awaited(room).length > 0;
  const primary = useRef<HTMLButtonElement>(null);
  // The dialog may have opened before the room answered, and so too soon for `autofocus`.
  useLayoutEffect(() => primary.current?.focus(), []);
  const toggleReady = (): void => {
    // Safari would leave the focus in the name, which counts only once it is left.
    primary.current?.focus();
    link.send({ type: 'ready', isReady: !me.isReady });
  };
  return (
    <>
      <Button class="quiet" onClick={actions.leave}>
        Leave room
      </Button>
      <div class="wait">
        <p role="status" class={isConnected ? '' : 'caution'}>
          {isConnected ? describeWait(room, me) : 'Connection lost. Reconnecting…'}
        </p>
        {isHost && canStart && (
          <Button onClick={() => link.send({ type: 'start' })}>Start without them</Button>
        )}
        {isHost && isRacing && <Button onClick={actions.askToStop}>Stop race</Button>}
        {isRacing && (
          <Button onClick={actions.hide}>{isDriving ? 'Back to the race' : 'Watch'}</Button>
        )}
      </div>
      <button
        type="button"
        ref={primary}
        class="primary"
        autofocus
        aria-pressed={me.isReady}
        aria-disabled={!isConnected}
        onClick={toggleReady}
      >
        {me.isReady && <Icon path={TICK} />}
        Ready
      </button>
    </>
  );
}

export function Lobby(props: LobbyProps): JSX.Element {
  const { code, link, actions, room, me } = props;
  const { client, wishes } = link;
  const [isHost, track] = [client.isHost.value, client.track.value];
  const rules = link.rules.value ?? room.rules;
  const hasOwnCar = isHost || rules.setup === 'open';
  const vehicle = hasOwnCar ? wishes.vehicle.value : vehicleNamed(me.car);
  const hasOwnSetup = vehicle.chassis && (isHost || rules.setup !== 'fixed');
  const setup = hasOwnSetup
    ? {
        text: `${TYRES[wishes.setupOf(vehicle).tyres].name} tyres`,
        open: () => actions.openSetup(vehicle),
      }
    : undefined;
  return (
    <Sheet class="lobby" footer={<Footer {...props} />}>
      <div class="column">
        <Members room={room} me={me} remove={isHost ? actions.askToRemove : undefined} />
        <NextRace
          track={track}
          rules={describeRules(rules, room.members.length, track)}
          change={isHost ? { track: actions.openTracks, rules: actions.openRules } : undefined}
        />
      </div>
      <div class="column">
        <NameField name={wishes.name.value} rename={actions.rename} />
        <OwnCar
          {...actions}
          {...{ vehicle, setup }}
          paint={wishes.paint.value}
          rule={hasOwnCar ? undefined : 'The host chooses'}
        />
      </div>
      <div class={isHost ? 'column foremost' : 'column'}>
        <Invite code={code} {...invitationTo(code, location.href, client.welcome.value?.address)} />
        <LastRace feed={client.race.value} />
      </div>
    </Sheet>
  );
}

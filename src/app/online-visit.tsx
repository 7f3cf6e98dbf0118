// The page's stay in one room, from connecting to leaving.

import { batch, computed, effect, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import type { MessageOf } from '../formats/room-messages.ts';
import { grip } from '../games/grip/rules/mode.ts';
import type { RoomClient } from '../net/room-client.ts';
import { connectToRoom } from '../net/room-socket.ts';
import type { Dialog } from '../ui/kit/dialogs.tsx';
import { Connecting } from '../ui/lobby/home.tsx';
import { Lobby } from '../ui/lobby/lobby.tsx';
import { LobbyLink } from '../ui/lobby/lobby-link.ts';
import { followPractice } from '../ui/lobby/practice-setup.ts';
import { socketAddress } from '../ui/lobby/room-server.ts';
import { keepSeat, nickname, type Seat } from '../ui/lobby/seats.ts';
import { Wishes } from '../ui/lobby/wishes.ts';
import { describeWait, YOUR_TURN } from '../ui/lobby/words.ts';
import { roomInAddress } from './address.ts';
import type { App } from './app.ts';
import { LobbyControls } from './online-controls.tsx';
import { currentRoom } from './online-room.ts';
import { followRaces, type RoomPage } from './room-race.tsx';

interface Visit {
  code: string;
  seat: Seat;
  isCreating: boolean;
  /** By then the page has left. */
  onRefused(refusal: MessageOf<'refused'>): void;
}

/** The page's address, in that room or in none. */
export function addressOf(code: string | undefined): URL {
  const url = new URL(location.href);
  if (code) return new URL(`?room=${code}`, url);
  url.searchParams.delete('room');
  return url;
}

export function forgetRoom(): void {
  history.replaceState(null, '', addressOf(undefined));
}

function firstWishes({ race, settings }: App): Wishes {
  const id = race.fixture.value ? undefined : race.vehicle.value.id;
  const [vehicle] = [id, settings.cars[0].value].flatMap((each) =>
    grip.vehicles.filter((car) => car.id === each),
  );
  return new Wishes(race.garage, {
    name: settings.playerName.value || nickname(),
    vehicle: vehicle ?? grip.vehicles[0],
    paint: settings.paints[0].value,
  });
}

/** Tells a player who is practising when they alone hold up the race. */
function remind({ notices, screens }: App, link: LobbyLink): () => void {
  const isDue = computed(() => {
    const [room, me] = [link.client.room.value, link.client.me.value];
    const isPractising = screens.name.value === 'race' && screens.keysGoTo.value !== 'dialog';
    return isPractising && room && me && describeWait(room, me) === YOUR_TURN;
  });
  const answer = { label: 'Ready', act: () => link.send({ type: 'ready', isReady: true }) };
  return effect(() => {
    const notice = isDue.value ? notices.hold(YOUR_TURN, answer) : undefined;
    return () => notices.dismiss(notice);
  });
}

/** The race that is on takes the lobby's place as it comes. One who has no car in it gets the lobby back. */
function greetLatecomer(client: RoomClient, page: RoomPage): () => void {
  return effect(function () {
    const feed = client.race.value;
    if (!feed) return;
    this.dispose();
    if (feed.car === undefined) queueMicrotask(page.showLobby);
  });
}

export function visitRoom(app: App, { code, seat, isCreating, onRefused }: Visit): void {
  const { race, dialogs, notices } = app;
  const driven = race.mode.value === grip ? race.track.value : undefined;
  const wishes = firstWishes(app);
  const client = connectToRoom(socketAddress(code), {
    ...seat,
    isCreating,
    choices: wishes.choices.value,
  });
  const link = new LobbyLink(client, wishes);
  const stops: (() => void)[] = [];
  const page: RoomPage = {
    code,
    showLobby: () => void dialogs.show(client.me.peek() ? lobby : connecting),
    hideLobby: () => dialogs.close(),
    leave() {
      if (currentRoom.peek() !== page) return;
      batch(() => {
        currentRoom.value = undefined;
        forgetRoom();
        dialogs.close(lobby);
        controls.close();
        link.close();
        client.leave();
        for (const stop of stops) stop();
      });
    },
  };
  const controls = new LobbyControls(app, link, page, driven);

  const connecting: Dialog = { title: 'Online', content: <Connecting /> };
  const Content = (): JSX.Element | undefined => {
    const [room, me] = [client.room.value, client.me.value];
    return room && me && <Lobby {...{ code, link, room, me }} actions={controls.actions} />;
  };
  const lobby: Dialog = { title: 'Lobby', content: <Content />, isWide: true };

  const arrive = (): void => {
    keepSeat(code, seat);
    // Back then leaves the room, and Forward comes in again.
    if (roomInAddress() !== code) history.pushState(null, '', addressOf(code));
    page.showLobby();
    if (isCreating && driven) controls.pickTrack(driven);
    stops.push(followRaces(app, client, page), followPractice(race, wishes), remind(app, link));
    if (client.room.value?.phase === 'racing') stops.push(greetLatecomer(client, page));
  };
  const refuse = (refusal: MessageOf<'refused'>): void => {
    page.leave();
    onRefused(refusal);
  };

  currentRoom.value = page;
  page.showLobby();
  stops.push(
    effect(function () {
      const isIn = client.me.value !== undefined;
      if (!isIn && dialogs.open.value.includes(connecting)) return;
      this.dispose();
      // To close the dialog before the room has answered is to give up.
      untracked(isIn ? arrive : page.leave);
    }),
    client.refusal.subscribe((refusal) => refusal && refuse(refusal)),
    client.notice.subscribe((notice) => notice && notices.warn(notice.text)),
  );
}

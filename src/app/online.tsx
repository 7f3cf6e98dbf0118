// The way into a room, and what is offered when one turns the player away.

import { CODE_LENGTH, readRoomCode } from '../formats/room-code.ts';
import type { MessageOf } from '../formats/room-messages.ts';
import { shorten } from '../formats/schema.ts';
import type { Answer } from '../ui/kit/notices.tsx';
import { Connecting, HowToHost, OnlineHome, Prompt } from '../ui/lobby/home.tsx';
import { findHosting } from '../ui/lobby/room-server.ts';
import { newSeat, randomText, type Seat, seatIn } from '../ui/lobby/seats.ts';
import { roomInAddress } from './address.ts';
import type { App } from './app.ts';
import { reloadLatest } from './offline.ts';
import { currentRoom } from './online-room.ts';
import { addressOf, forgetRoom, visitRoom } from './online-visit.tsx';

const TITLE = 'Online';

/** The lobby of the room that the query names, or that the page is in. Otherwise the way to one. */
export async function openOnline(app: App, query?: URLSearchParams): Promise<void> {
  if (currentRoom.value) return currentRoom.value.showLobby();
  const typed = query?.get('room') ?? undefined;
  const asking = app.dialogs.show({ title: TITLE, content: <Connecting /> });
  const hosting = await findHosting();
  if (!app.dialogs.open.value.includes(asking)) {
    // Back or Forward closes it too, and has brought an address of its own.
    if (roomInAddress() === typed) forgetRoom();
    return;
  }
  const code = typed && readRoomCode(typed);
  if (code && hosting !== 'no rooms') {
    history.replaceState(null, '', addressOf(code));
    return enter(app, code);
  }
  forgetRoom();
  const content = {
    rooms: (
      <OnlineHome
        badCode={typed && shorten(typed)}
        create={() => create(app)}
        join={(given) => enter(app, given)}
      />
    ),
    'no rooms': <HowToHost />,
    unreachable: (
      <Prompt
        text="The server cannot be reached. Check the connection, and that Slipline is still running on it."
        answers={[{ label: 'Try again', act: () => openOnline(app) }]}
      />
    ),
  }[hosting];
  app.dialogs.show({ title: TITLE, content });
}

function create(app: App): void {
  const code = randomText(CODE_LENGTH);
  enter(app, code, newSeat(code), true);
}

function enter(app: App, code: string, seat = seatIn(code), isCreating = false): void {
  visitRoom(app, {
    code,
    seat,
    isCreating,
    onRefused(refusal) {
      const answers = answersTo(app, refusal, code, seat, isCreating);
      app.dialogs.show({ title: TITLE, content: <Prompt text={refusal.text} answers={answers} /> });
    },
  });
}

function answersTo(
  app: App,
  { reason }: MessageOf<'refused'>,
  code: string,
  seat: Seat,
  isCreating: boolean,
): Answer[] {
  const again = (): void => enter(app, code, seat, isCreating);
  const elsewhere = [
    { label: 'Create room', act: () => create(app) },
    { label: 'Join another', act: () => openOnline(app) },
  ];
  switch (reason) {
    case 'release': {
      const reload = (): void => {
        history.replaceState(null, '', addressOf(isCreating ? undefined : code));
        reloadLatest(app);
      };
      return [{ label: 'Reload', act: reload }];
    }
    case 'replaced':
      return [
        { label: 'Play here', act: again },
        { label: 'Join as another player', act: () => enter(app, code, newSeat(code)) },
      ];
    case 'no room':
    case 'removed':
      return elsewhere;
    case 'full':
    case 'locked':
      return [{ label: 'Try again', act: again }, ...elsewhere];
    default:
      return [{ label: 'Try again', act: again }];
  }
}

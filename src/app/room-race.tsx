// All that is behind and beside a room's lobby: practice, the races and their results.

import { computed, effect, signal } from '@preact/signals';
import { releaseFocus } from '../input/focus.ts';
import type { RoomClient } from '../net/room-client.ts';
import type { Fixture } from '../race/fixture.ts';
import type { OnlineSession } from '../race/online/online-session.ts';
import { NameTags } from '../render/parts/name-tags.ts';
import { fetchTwoAxleLook } from '../render/two-axle/fetch.ts';
import { RoomSigns } from '../ui/hud/room-signs.tsx';
import { Button } from '../ui/kit/controls.tsx';
import type { Dialog } from '../ui/kit/dialogs.tsx';
import { required } from '../ui/kit/dom.ts';
import { roomResult } from '../ui/results/room-result.tsx';
import type { App } from './app.ts';
import type { PageFixture } from './fixtures.ts';
import { RoomFixtures } from './room-race-fixtures.ts';
import { steerWatching, watchNext } from './room-race-watching.ts';

/** What a room's races need of its lobby. */
export interface RoomPage {
  code: string;
  showLobby(): void;
  hideLobby(): void;
  leave(): void;
}

/** Seconds of guessing that no ordinary ping explains. */
const LONG_GUESS = 1;

function leavingCard({ dialogs }: App, leave: () => void): Dialog {
  const agree = (): void => {
    dialogs.close();
    leave();
  };
  const card: Dialog = {
    title: 'Leave the room?',
    content: (
      <>
        <p>This starts something else, and gives up your seat and your points.</p>
        <div class="actions">
          <Button class="primary" onClick={() => dialogs.close(card)}>
            Stay
          </Button>
          <Button onClick={agree}>Leave room</Button>
        </div>
      </>
    ),
  };
  return card;
}

/** A new session closes the editor or a replay by itself. */
function giveKeysToCar({ dialogs, screens, isPanelOpen }: App): void {
  dialogs.close();
  if (screens.isMenuOpen.value) required('#menu').hidePopover();
  isPanelOpen.value = false;
  releaseFocus();
}

/** Returns the function that undoes it. */
function attend({ frameHooks, devices }: App, session: OnlineSession): () => void {
  const { frame, names, ending, feed } = session;
  const lookAway = (): void => {
    if (document.hidden) session.lookAway();
  };
  document.addEventListener('visibilitychange', lookAway);
  const stops = [
    () => document.removeEventListener('visibilitychange', lookAway),
    frameHooks.draw(new NameTags(frame, names, ending.players)),
  ];
  if (feed.car === undefined)
    stops.push(frameHooks.everyFrame(steerWatching(session, devices.seats[0].pad)));
  return () => {
    for (const stop of stops) stop();
  };
}

/** Puts the page under a room's rules, and shows its races. Returns the way back to free play. */
export function followRaces(app: App, client: RoomClient, page: RoomPage): () => void {
  const { dialogs, screens, notices } = app;
  const isGuessing = signal(false);
  const trouble = computed(() => {
    if (!client.welcome.value || client.refusal.value) return undefined;
    if (!client.isConnected.value) return 'Reconnecting…';
    return isGuessing.value ? 'Waiting for the server…' : undefined;
  });
  const isOnPicture = computed(() => screens.name.value === 'race');
  let question: Dialog | undefined;
  let whyAbandoned: string | undefined;

  const dress = (fixture: Fixture, session?: OnlineSession): PageFixture => {
    const toLobby = (): void => {
      if (session?.isOver) fixtures.practise();
      screens.resume();
      page.showLobby();
    };
    const watching = session?.players.length === 0 ? session : undefined;
    return {
      ...fixture,
      home: { label: 'Lobby', act: toLobby },
      others: [{ label: 'Leave room', act: () => page.leave() }],
      result: () => (session ? roomResult(session, client) : {}),
      signs: (
        <RoomSigns
          {...{ trouble, isOnPicture }}
          devices={app.devices}
          watching={watching && { session: watching, next: (step) => watchNext(watching, step) }}
        />
      ),
    };
  };
  const fixtures = new RoomFixtures(app, client, page.code, {
    dress,
    askToLeave(leave) {
      if (question) dialogs.close(question);
      question = leavingCard(app, () => {
        page.leave();
        leave();
      });
      dialogs.showInFront(question);
    },
    onRace() {
      page.hideLobby();
      giveKeysToCar(app);
      notices.dismiss(notices.shown.value.find(({ message }) => message === whyAbandoned));
    },
    onAbandoned(why) {
      page.showLobby();
      notices.warn(why);
      whyAbandoned = why;
    },
  });
  // Another player may have a car whose body practice has not needed.
  fetchTwoAxleLook();
  const stops = [
    effect(() => fixtures.session.value && attend(app, fixtures.session.value)),
    app.frameHooks.everyFrame(() => {
      const session = fixtures.session.value;
      isGuessing.value = !!session && !session.isOver && session.guessedSeconds > LONG_GUESS;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    fixtures.leave();
  };
}

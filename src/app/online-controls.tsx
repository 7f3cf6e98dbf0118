// What the lobby's buttons do, and the dialogs that they open in front of it.

import { effect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import * as v from 'valibot';
import { InputError } from '../formats/input-error.ts';
import { playerName } from '../formats/room-parts.ts';
import type { RoomRequest } from '../formats/room-requests.ts';
import { toRoomTrack } from '../formats/room-track.ts';
import { shorten } from '../formats/schema.ts';
import { trackContentHash } from '../formats/track-file.ts';
import { grip } from '../games/grip/rules/mode.ts';
import type { Track } from '../sim/track.ts';
import { Sheet } from '../ui/chooser/sheet.tsx';
import { Tracks } from '../ui/chooser/tracks.tsx';
import { Button } from '../ui/kit/controls.tsx';
import type { Dialog } from '../ui/kit/dialogs.tsx';
import { Prompt } from '../ui/lobby/home.tsx';
import type { LobbyActions } from '../ui/lobby/lobby.tsx';
import type { LobbyLink } from '../ui/lobby/lobby-link.ts';
import { Rules } from '../ui/lobby/rules.tsx';
import { Setup } from '../ui/lobby/setup.tsx';
import type { App } from './app.ts';
import { ownChoices, paintLocks } from './choosing.tsx';
import { loadOwnTracks } from './own-tracks.ts';
import { medalOn } from './progress.ts';
import type { RoomPage } from './room-race.tsx';

export class LobbyControls {
  readonly actions: LobbyActions;
  private inFront: Dialog | undefined;
  /** As this page has it. The room's copy of a file is another object. */
  private picked: Track | undefined;

  /** `driven` is the track that the player came from. */
  constructor(
    private readonly app: App,
    private readonly link: LobbyLink,
    page: RoomPage,
    private readonly driven: Track | undefined,
  ) {
    const { settings } = app;
    const { wishes } = link;
    this.actions = {
      hide: page.hideLobby,
      leave: page.leave,
      lockOf: (paint) => (link.isTaken(paint) ? 'another player has it' : paintLocks(app)(paint)),
      rename(typed) {
        const { success, output } = v.safeParse(playerName, typed);
        if (success) wishes.name.value = settings.playerName.value = output;
      },
      pickCar(vehicle) {
        wishes.vehicle.value = vehicle;
        settings.cars[0].value = vehicle.id;
      },
      pickPaint(paint) {
        wishes.paint.value = settings.paints[0].value = paint;
      },
      openSetup: (vehicle) =>
        this.showSheet(
          `${vehicle.title} setup`,
          <Setup wishes={wishes} vehicle={vehicle} />,
          'small',
        ),
      openRules: () => this.showSheet('Rules', <Rules link={link} />, 'small'),
      openTracks: () => this.showTracks(),
      askToRemove: ({ id, name }) =>
        this.ask(
          'Remove this player?',
          `\u2068${name}\u2069 will be sent out of the room.`,
          'Remove player',
          { type: 'remove', member: id },
        ),
      askToStop: () =>
        this.ask(
          'Stop the race?',
          'It ends for everyone, with the cars as they stand.',
          'Stop it',
          { type: 'stop' },
        ),
    };
  }

  /** False, with the cause in a notice, if it is too large for a room. */
  pickTrack(track: Track): boolean {
    try {
      this.link.send({ type: 'track', track: toRoomTrack(track) });
      this.picked = track;
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.app.notices.warn(`The track “${shorten(track.name)}” ${error.reason}.`);
      return false;
    }
  }

  /** Whatever is in front of the lobby. */
  readonly close = (): void => {
    if (this.inFront) this.app.dialogs.close(this.inFront);
  };

  private show(dialog: Dialog): void {
    const { dialogs } = this.app;
    const { isHost } = this.link.client;
    const [opener, wasHost] = [document.activeElement as HTMLElement | null, isHost.value];
    this.inFront = dialogs.showInFront(dialog);
    effect(function () {
      if (wasHost && !isHost.value) dialogs.close(dialog);
      if (dialogs.open.value.includes(dialog)) return;
      this.dispose();
      // The lobby takes no focus until this dialog has left the page.
      setTimeout(() => opener?.focus());
    });
  }

  private showSheet(title: string, children: ComponentChildren, size: 'small' | 'large'): void {
    const done = (
      <Button class="primary" onClick={this.close}>
        Done
      </Button>
    );
    const content = (
      <Sheet class={size} footer={done}>
        {children}
      </Sheet>
    );
    this.show({ title, content });
  }

  private showTracks(): void {
    const { app, picked } = this;
    const current = this.link.client.track.value;
    const isPicked =
      picked &&
      current?.name === picked.name &&
      trackContentHash(current) === trackContentHash(picked);
    const Content = (): JSX.Element => (
      <Tracks
        mode={grip}
        track={isPicked ? picked : current}
        another={this.driven}
        own={ownChoices(app)}
        medalOn={medalOn}
        pick={(track) => track && this.pickTrack(track) && this.close()}
        confirm={this.close}
      />
    );
    loadOwnTracks(app);
    this.showSheet('Choose the track', <Content />, 'large');
  }

  private ask(title: string, text: string, label: string, request: RoomRequest): void {
    const act = (): void => {
      this.link.send(request);
      this.close();
    };
    const answers = [
      { label, act },
      { label: 'Cancel', act: this.close },
    ];
    this.show({
      title,
      content: <Prompt text={text} answers={answers} />,
    });
  }
}

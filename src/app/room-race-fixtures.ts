// Which race is on while the page is in a room: practice, or the room's own.

import { batch, computed, effect, type ReadonlySignal, untracked } from '@preact/signals-core';
import { vehicleNamed } from '../formats/room-parts.ts';
import { grip } from '../games/grip/rules/mode.ts';
import type { RoomClient } from '../net/room-client.ts';
import type { RaceEvent } from '../race/events.ts';
import type { Fixture } from '../race/fixture.ts';
import type { RaceFeed } from '../race/online/feed.ts';
import { OnlineSession } from '../race/online/online-session.ts';
import { PLAYS } from '../race/plays.ts';
import { type Selection, withChanges } from '../race/selection.ts';
import { changedKeys } from '../sim/tuning.ts';
import { goalOf } from '../ui/hud/start-signs.ts';
import type { Parts } from './app.ts';

/** What the page does about a room's races. */
export interface RoomHooks {
  /** Adds its own parts to a fixture. Practice has no session. */
  dress(fixture: Fixture, session?: OnlineSession): Fixture;
  askToLeave(leave: () => void): void;
  onRace(session: OnlineSession): void;
  onAbandoned(why: string): void;
}

export class RoomFixtures {
  /** The room's race, for as long as it or its result is on the page. */
  readonly session: ReadonlySignal<OnlineSession | undefined>;
  private readonly before: Selection;
  private readonly stops: (() => void)[];
  private lastShown: RaceFeed | undefined;
  private hasLeft = false;

  constructor(
    private readonly app: Parts<'race' | 'screens'>,
    private readonly client: RoomClient,
    private readonly code: string,
    private readonly hooks: RoomHooks,
  ) {
    const { race } = app;
    this.before = race.selection.peek();
    this.session = computed(() => {
      const session = race.session.value;
      return session instanceof OnlineSession ? session : undefined;
    });
    untracked(() => this.practise());
    this.stops = [
      effect(() => this.followRace()),
      effect(() => this.followEnd()),
      effect(() => this.followChoices()),
      client.choices.subscribe(() => this.followSetup()),
    ];
  }

  /** Alone, on the next race's track and in the car that the rules give. */
  practise(): void {
    const brief = 'Practise while you wait. The race starts when everyone is ready.';
    const selection = this.practiceSelection();
    const startsWith = this.client.choices.peek().setups[selection.vehicle.id];
    this.enter({ title: 'Practice', brief, selection, startsWith });
  }

  /** To free play, with what had been chosen before the room. */
  leave(): void {
    if (this.hasLeft) return;
    this.hasLeft = true;
    for (const stop of this.stops) stop();
    this.app.race.choose({ ...this.before, play: PLAYS.free });
  }

  private followRace(): void {
    const { race, room } = this.client;
    const feed = race.value;
    // The end of a race that is over may come a message later than its start.
    const isOn = feed && !feed.end.value && room.value?.phase === 'racing';
    if (isOn && feed !== this.lastShown) untracked(() => batch(() => this.show(feed)));
  }

  private followEnd(): void {
    const end = this.session.value?.feed.end.value;
    if (end?.type !== 'abandoned') return;
    untracked(() => {
      this.practise();
      this.hooks.onAbandoned(end.text);
    });
  }

  private followChoices(): void {
    if (!this.isPractising()) return;
    const [now, wanted] = [this.app.race.selection.value, this.practiceSelection()];
    const isSame =
      now.track === wanted.track &&
      now.vehicle === wanted.vehicle &&
      now.paints?.[0] === wanted.paints?.[0];
    if (!isSame) untracked(() => this.practise());
  }

  /** One that was changed in the panel is on the car already. */
  private followSetup(): void {
    const { tuning, vehicle } = this.app.race.garage;
    const chosen = this.client.choices.value.setups[vehicle.value.id];
    if (this.isPractising() && changedKeys(tuning.value, chosen).length > 0) this.practise();
  }

  /** Not under the editor or a replay, which a new session would close. */
  private isPractising(): boolean {
    const { name } = this.app.screens;
    return !this.session.value && name.value !== 'editor' && name.value !== 'replay';
  }

  private practiceSelection(): Selection {
    const { track, me } = this.client;
    return withChanges(this.app.race.selection.value, {
      mode: grip,
      play: PLAYS.free,
      players: 1,
      ...(track.value && { track: track.value }),
      ...(me.value && { vehicle: vehicleNamed(me.value.car), paints: [me.value.paint] }),
    });
  }

  private show(feed: RaceFeed): void {
    const { race, screens } = this.app;
    // Under a replay, its laps would be heard and shown as the replay's.
    const tell = (event: RaceEvent): void => {
      if (!screens.replay.peek()) race.events.emit(event);
    };
    const session = new OnlineSession(feed, this.client, race.services.seats[0], tell);
    const { number, entrants } = feed.plan;
    const { vehicle, tuning } = session.spec.entrants[feed.car ?? 0];
    const rivals = entrants.length - 1;
    const selection = { mode: grip, track: feed.track, play: PLAYS.race, vehicle, rivals };
    const brief = goalOf(session) ?? '';
    this.lastShown = feed;
    this.enter({ title: `Race ${number}`, brief, selection, tuning }, session);
    this.hooks.onRace(session);
  }

  private enter(rules: Omit<Fixture, 'id' | 'address'>, session?: OnlineSession): void {
    const { code, hooks } = this;
    const askToLeave = (leave: () => void): void =>
      this.hasLeft ? leave() : hooks.askToLeave(leave);
    const fixture = { ...rules, id: `room/${code}`, address: { room: code }, session, askToLeave };
    this.app.race.enter(hooks.dress(fixture, session));
  }
}

import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import { canDrive } from '../ai/vehicles.ts';
import type { Drive } from '../formats/drive.ts';
import { trackContentHash } from '../formats/track-file.ts';
import { MODES } from '../games/modes.ts';
import type { Vehicle } from '../sim/mode.ts';
import type { Tuning } from '../sim/tuning.ts';
import type { Scenario } from '../track/scenario.ts';
import { boardKey, type Records } from './bests.ts';
import { type Challenger, targetOf } from './challenge.ts';
import type { CommandSource } from './controls.ts';
import {
  type Cup,
  playersOf,
  type Round,
  racesSoFar,
  roundsOf,
  trackOfRound,
  withRace,
} from './cup.ts';
import { RaceEvents } from './events.ts';
import type { Fixture } from './fixture.ts';
import { Garage } from './garage.ts';
import { GhostRace } from './ghost-race.ts';
import { hasGarage } from './line-up.ts';
import { Medals } from './medals.ts';
import { PaceSetter } from './pace-setter.ts';
import { sharePaints } from './paints.ts';
import { PastRaces } from './past-races.ts';
import { PLAYS } from './plays.ts';
import { RaceCode } from './race-code.ts';
import { type RecentLap, recentLapOf } from './recent-laps.ts';
import { type Selection, specOf, withChanges } from './selection.ts';
import { Session } from './session.ts';

/** What races take from the page. */
export interface Services {
  seats: readonly CommandSource[];
  records: Records;
  /** The player's own, by the id of their vehicle. */
  tunings: Record<string, Signal<Tuning>>;
  /** By seat, what is remembered for the next visit: a vehicle's id or none, and a paint. */
  cars: Signal<string | null>[];
  paints: Signal<number>[];
  cup: Signal<Cup>;
  /** Oldest first. */
  recentLaps: Signal<RecentLap[]>;
  showsGhost: ReadonlySignal<boolean>;
  newSeed(): number;
  /** Milliseconds, by which the tracing of ghosts is kept to a small part of each frame. */
  now?(): number;
}

/** The race in progress, and what led to it. */
interface Current {
  selection: Selection;
  challenger?: Challenger;
  fixture?: Fixture;
  /** In a cup, how it stood as this race began. */
  cup?: Cup;
}

/** Turns what the player selects into races, one after another. */
export class RaceControl {
  readonly selection = computed(() => this.current.value.selection);
  readonly mode = computed(() => this.selection.value.mode);
  readonly vehicle = computed(() => this.selection.value.vehicle);
  readonly track = computed(() => this.selection.value.track);
  readonly challenger = computed(() => this.current.value.challenger);
  readonly fixture = computed(() => this.current.value.fixture);
  /** In a cup, the races before this one. */
  readonly cupSoFar = computed(() => {
    const { cup } = this.current.value;
    return cup && [...racesSoFar(cup)];
  });
  readonly session = computed(() => this.sessions.value);
  readonly events = new RaceEvents();
  readonly past = new PastRaces();
  readonly autopilot = signal(false);
  /** Times full speed. */
  readonly rate = signal(1);
  /** At which the computer drives. A matched one is settled as each race starts. */
  readonly pace = computed(() => this.paceSetter.pace.value);
  readonly garage: Garage;
  readonly ghostRace: GhostRace;
  readonly medals: Medals;
  /** The last selection, if it asked for the cup with other players than the cup's own. */
  refusedCup: Selection | undefined;
  private readonly current: Signal<Current>;
  private readonly sessions: Signal<Session>;

  private readonly board = computed(() =>
    this.services.records.board(
      boardKey({ ...this.selection.value, tuning: this.garage.tuning.value }),
    ),
  );
  private readonly paceSetter: PaceSetter;
  private readonly code: RaceCode;

  constructor(
    selection: Selection,
    readonly services: Services,
  ) {
    this.current = signal(
      this.withCup({ selection: withChanges(selection, { play: selection.play }) }),
    );
    this.garage = new Garage(this.vehicle, services.tunings);
    this.paceSetter = new PaceSetter(this.selection, this.board, services.recentLaps);
    this.code = new RaceCode(this.paceSetter);
    this.ghostRace = new GhostRace(services.now);
    this.sessions = signal(this.createSession());
    this.medals = new Medals(this.session, this.fixture, this.events);
    this.garage.tuning.subscribe((tuning) => {
      if (tuning !== this.session.value.world.tuning) this.session.value.retune(tuning);
    });
    this.events.listen((event) => {
      if (event.kind === 'over') this.storeCupResult();
      // Not sooner, which leaves the record time to be read from the store.
      if (event.kind === 'countdown') this.paceSetter.settle();
    });
  }

  /** Changes what is being played, and starts it. */
  choose(changes: Partial<Selection>): void {
    this.settleCup();
    const selection = withChanges(this.selection.value, changes);
    // Other players would inherit the cup's points, so they get a single race and the cup waits.
    const { players } = selection;
    const tied = selection.play.rounds && playersOf(this.services.cup.value);
    const isRefused = tied && players !== tied && players !== this.selection.value.players;
    if (isRefused) selection.play = PLAYS.race;
    this.refusedCup = isRefused ? selection : undefined;
    const { hasRivals, driftCar } = selection.play;
    const challenger = this.challenger.value;
    const isStillOn = !hasRivals && !driftCar === !challenger?.bests.drift;
    this.start({ selection, challenger: isStillOn ? challenger : undefined });
  }

  /** A player's own choice, which is remembered. With none, they drive what the first player does. */
  chooseCar(seat: number, vehicle: Vehicle | undefined): void {
    const cars = [...(this.selection.value.cars ?? [])];
    cars[seat] = vehicle;
    this.choose(seat === 0 ? { vehicle } : { cars });
    if (hasGarage(this.mode.value)) this.services.cars[seat].value = vehicle?.id ?? null;
  }

  /** Seats these players, whose cars and paints are remembered. */
  chooseField(
    field: readonly { vehicle: Vehicle; paint: number }[],
    changes: Partial<Selection>,
  ): void {
    const { mode = this.mode.value } = changes;
    const players = field.length;
    if (!hasGarage(mode)) {
      this.choose({ ...changes, players });
      return;
    }
    const stored = this.services;
    const cars = stored.cars.map(
      (_, seat) => field[seat]?.vehicle ?? this.selection.value.cars?.[seat],
    );
    const wishes = stored.paints.map(({ value }, seat) => field[seat]?.paint ?? value);
    const paints = sharePaints(wishes, wishes.length);
    for (const [seat, { vehicle }] of field.entries()) stored.cars[seat].value = vehicle.id;
    for (const [seat, paint] of paints.entries()) stored.paints[seat].value = paint;
    this.choose({ ...changes, players, vehicle: field[0].vehicle, cars, paints });
  }

  /** The same again; or in a cup, once this race has its result, the next. */
  restart(): void {
    if (!this.fixture.value?.session) this.start(this.current.value);
  }

  /** Does something that leads away from the fixture, unless that asks and the player stays. */
  leaveFor(go: () => void): void {
    const fixture = this.fixture.peek();
    if (fixture?.askToLeave) fixture.askToLeave(go);
    else go();
  }

  /** Drops the points of the cup in progress, and starts one of these rounds, or of the same again. */
  newCup(rounds: readonly Round[] | undefined = this.services.cup.value.rounds): void {
    this.settleCup();
    this.services.cup.value = { rounds, races: [] };
    this.choose({ mode: MODES[0], play: PLAYS.cup });
  }

  /** Takes a challenger on, with its own track, car, tuning and seed. */
  challenge(challenger: Omit<Challenger, 'seed'>, scenario: Scenario): void {
    const { mode, vehicle, track, tuning, seed } = scenario;
    const selection = withChanges(this.selection.value, {
      mode,
      vehicle,
      track,
      play: challenger.bests.drift ? PLAYS.drift : PLAYS.trial,
      players: 1,
    });
    this.start({ selection, challenger: { ...challenger, seed } }, tuning);
  }

  enter(fixture: Fixture): void {
    const wanted = { players: 1, isMatched: false, isMixed: false, ...fixture.selection };
    const selection = withChanges(this.selection.value, wanted);
    batch(() => {
      this.autopilot.value = false;
      this.rate.value = 1;
      const own = { ...this.garage.ownLegal(selection.vehicle), ...fixture.startsWith };
      this.start({ selection, fixture }, fixture.tuning ?? own);
    });
  }

  /** Gives the challenger other laps to be beaten on, without a restart. */
  retarget(bests: Challenger['bests']): void {
    const { challenger } = this.current.peek();
    if (challenger)
      this.current.value = { ...this.current.peek(), challenger: { ...challenger, bests } };
  }

  endChallenge(): void {
    this.ghostRace.forget();
    this.start({ selection: this.selection.value });
  }

  /** Lets a cup's rivals finish now, so that its points do not depend on when the player moves on. */
  settleCup(): void {
    const session = this.session.value;
    if (this.cupSoFar.value && session.phase.value === 'decided') session.finish();
  }

  /** Fetches any code that the race needs; false until it has come. */
  isReady(): boolean {
    const session = this.session.value;
    return (
      session === this.fixture.value?.session || this.code.isReadyFor(session, this.autopilot.value)
    );
  }

  moveGhost(): void {
    const session = this.session.value;
    const fixture = this.fixture.value;
    const hasGhost = this.services.showsGhost.value && !fixture?.session;
    const judge = hasGhost ? session.players[0].judge : undefined;
    this.ghostRace.update(
      session,
      this.challenger.value,
      judge,
      fixture && (fixture.ghosts?.value ?? []),
    );
  }

  latestDrive(toLastLap: boolean): Drive | undefined {
    return this.past.latestDrive(this.session.value, toLastLap);
  }

  private start(wanted: Current, borrowedTuning?: Tuning): void {
    const begin = (): void => this.begin(wanted, borrowedTuning);
    if (wanted.fixture?.id === this.fixture.peek()?.id) begin();
    else this.leaveFor(begin);
  }

  /** `borrowedTuning` comes with a new challenger or fixture. An old one stays only on its own track and vehicle. */
  private begin(wanted: Current, borrowedTuning?: Tuning): void {
    batch(() => {
      this.settleCup();
      this.past.leave(this.session.value);
      const next = this.withCup(wanted);
      const { vehicle, track } = next.selection;
      const isElsewhere =
        vehicle !== this.vehicle.value ||
        trackContentHash(track) !== trackContentHash(this.track.value);
      if (isElsewhere) this.ghostRace.forget();
      const challenger = isElsewhere && !borrowedTuning ? undefined : next.challenger;
      this.current.value = { ...next, challenger };
      const { fixture } = next;
      if (borrowedTuning || !(challenger || fixture)) this.garage.borrow(borrowedTuning);
      this.garage.freedom.value = !fixture ? 'any' : fixture.tuning ? 'none' : 'legal';
      if (!canDrive(vehicle)) this.autopilot.value = false;
      this.sessions.value = this.createSession();
    });
  }

  private withCup({ selection, challenger, fixture }: Current): Current {
    if (!selection.play.rounds) return { selection, challenger, fixture };
    const cup = this.services.cup.value;
    const track = trackOfRound(roundsOf(cup)[racesSoFar(cup).length]);
    return {
      selection: { ...selection, track, players: playersOf(cup) ?? selection.players },
      cup,
    };
  }

  private storeCupResult(): void {
    const { cup: before, selection } = this.current.value;
    if (!before) return;
    const { cup } = this.services;
    const order = this.session.value.result().map(({ car }) => car);
    cup.value = withRace(cup.value, before, order, selection.players);
  }

  private createSession(): Session {
    const { selection, challenger, fixture, cup } = this.current.value;
    if (fixture?.session) return fixture.session;
    const { seats, records, newSeed } = this.services;
    const { tuning } = this.garage;
    // A flying lap needs a lap before it, to get up to speed.
    const hasRunUp =
      selection.play.isAgainstClock && challenger && targetOf(challenger)?.kind === 'flying';
    const plain = specOf(
      selection,
      tuning.value,
      fixture?.seed ?? challenger?.seed ?? newSeed(),
      fixture?.laps ?? cup?.rounds?.[racesSoFar(cup).length].laps ?? (hasRunUp ? 2 : undefined),
      (vehicle) => this.garage.own(vehicle),
    );
    const spec = fixture?.shape?.(plain) ?? plain;
    let pace: number | undefined;
    const paceOfRace = (): number => {
      pace ??= this.paceSetter.settle();
      return pace;
    };
    const play = cup?.rounds
      ? { ...selection.play, rounds: cup.rounds.map(trackOfRound) }
      : selection.play;
    const session: Session = new Session(spec, play, {
      seats,
      tuning,
      rate: this.rate,
      emit: (event) => {
        if (event.kind === 'lap' && event.car === 0)
          this.paceSetter.noteLap(recentLapOf(session, event.lap), session.names.length > 1);
        this.events.emit(event);
      },
      // A race does not start from the same place as the records do.
      book: { records, board: () => (spec.entrants.length > 1 ? undefined : this.board.value) },
      createDriver: (level, seed) =>
        this.code.createDriver?.(selection.isMatched ? paceOfRace() : level, seed),
      createScorer: (world, car) => this.code.createScorer?.(world, car),
      isOnAutopilot: () => this.autopilot.value,
    });
    return session;
  }
}

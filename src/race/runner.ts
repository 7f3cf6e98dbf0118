import { type ReadonlySignal, signal } from '@preact/signals-core';
import { asClaimed, type Drive } from '../formats/drive.ts';
import type { DriftScorer } from '../games/grip/rules/drift/scorer.ts';
import { IDLE } from '../sim/command.ts';
import { DT, TICKS_PER_SECOND } from '../sim/time.ts';
import type { Tuning } from '../sim/tuning.ts';
import { buildWorld, replaceState, retune, tick, type World } from '../sim/world.ts';
import { courseOf } from '../track/course.ts';
import { OUT, withoutAbsent } from './absence.ts';
import type { Best } from './bests.ts';
import { type CommandSource, type Controls, sourceFor } from './controls.ts';
import { nextOut } from './elimination.ts';
import { Ending } from './ending.ts';
import { emitChains, emitProgress, type RaceEvent, type RaceListener } from './events.ts';
import { GateWatch } from './gate-watch.ts';
import { LapJudge, type RecordBook } from './lap-judge.ts';
import { Prediction } from './prediction.ts';
import { Recorder } from './recorder.ts';
import { scoreOf } from './score.ts';
import type { RaceSpec } from './spec.ts';
import { type Standing, standingsOf } from './standings.ts';
import { Timing } from './timing.ts';
import { type Trail, trailsFor } from './trail.ts';

/** `decided` is when the players have their result; rivals may still be finishing. */
export type Phase = 'waiting' | 'countdown' | 'driving' | 'decided';

/** An entrant who has a seat. */
export interface Player {
  car: number;
  seat: number;
  watch: GateWatch;
  judge: LapJudge;
}

/** One car's line of the result. */
export interface Placing extends Standing {
  name: string;
  /** The time of each lap that it finished. */
  laps: number[];
}

const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;

/** Plays a race, a tick at a time, for the page and the command line alike. It knows no clock. */
export class Runner {
  /** As of the last confirmed tick. */
  readonly world: World;
  /** What each car was last asked to do. */
  readonly commands: Int32Array;
  readonly timings: Timing[];
  readonly trails: Trail[];
  /** By car, in a drift run, from its first tick. */
  readonly drifts: (DriftScorer | undefined)[] | undefined;
  readonly names: string[];
  readonly players: Player[];
  readonly ending: Ending;
  /** Ticks to the start; a countdown is part of no time. */
  countdown: number;
  /** Seconds into the drive at which the current tuning took effect. */
  tunedAt = 0;
  /** The first car's, from when the race is decided. */
  score: number | undefined;
  protected readonly recorder: Recorder;
  protected readonly currentPhase = signal<Phase>('waiting');
  protected final: Placing[] | undefined;
  private readonly sources: CommandSource[];
  private ahead: Prediction | undefined;

  constructor(
    readonly spec: RaceSpec,
    private readonly controls: Controls,
    protected readonly emit: RaceListener = () => {},
    book?: RecordBook,
  ) {
    const { entrants, rules } = spec;
    this.world = this.newWorld(entrants);
    this.commands = new Int32Array(entrants.length);
    this.names = entrants.map(({ name }) => name);
    this.sources = entrants.map((entrant) => sourceFor(entrant, controls));
    this.timings = this.world.state.cars.map((_, car) => new Timing(this.world, car));
    if (rules.isDriftRun) this.drifts = [];
    this.recorder = new Recorder(spec);
    this.trails = trailsFor(this.world, this.recorder.scenario);
    this.players = entrants.flatMap(({ controller: { seat } }, car) =>
      seat === undefined
        ? []
        : { car, seat, watch: new GateWatch(car), judge: new LapJudge(this, car, book) },
    );
    const playerCars = entrants.flatMap(({ controller: { seat, isRemote } }, car) =>
      seat !== undefined || isRemote ? car : [],
    );
    this.ending = new Ending(this.world, entrants.length, playerCars);
    this.countdown = rules.hasCountdown ? COUNTDOWN_TICKS : 0;
    if (rules.hasCountdown) this.currentPhase.value = 'countdown';
  }

  get phase(): ReadonlySignal<Phase> {
    return this.currentPhase;
  }

  get hasStarted(): boolean {
    return this.world.state.tick > 0;
  }

  get isOver(): boolean {
    return this.final !== undefined;
  }

  get isRecordingFull(): boolean {
    return this.recorder.isFull;
  }

  get unranked(): string | undefined {
    return this.recorder.unranked;
  }

  get retired(): ReadonlySet<number> {
    return this.ending.retired;
  }

  get out(): readonly number[] {
    return this.ending.out;
  }

  /** For ticks whose commands are only guessed. No timing, record, event or result comes of them. */
  get prediction(): Prediction {
    this.ahead ??= new Prediction(this.world, this.newWorld(this.spec.entrants));
    return this.ahead;
  }

  /** Spends one tick, for good. True if the world moved on. */
  step(): boolean {
    const { world, commands, recorder } = this;
    if (this.isOver || !this.askForCommands()) return false;
    const wasFull = recorder.isFull;
    recorder.add(commands);
    tick(world, commands);
    for (let car = 0; car < commands.length; car++) if (commands[car] === OUT) this.putOut(car);
    for (const timing of this.timings) timing.afterTick(world);
    for (const trail of this.trails) trail.afterTick(world);
    if (this.drifts) this.scoreDrifts(this.drifts);
    for (const player of this.players) this.watchOver(player);
    emitProgress(world, this.announce);
    if (this.spec.rules.isElimination) this.putOut(nextOut(world, this.out));
    if (recorder.isFull && !wasFull) this.emit({ kind: 'recording full' });
    if (world.state.tick === this.ending.deadline)
      for (const { car } of this.players) this.retire(car);
    this.checkForEnd();
    return true;
  }

  /** Plays on to the end. No player may still be racing, or it would wait for them. */
  finish(): Placing[] {
    while (!this.isOver) this.step();
    return this.result();
  }

  /** Best first: as it stands, until the race is over. */
  result(
    order: Standing[] = standingsOf(this.world, this.trails, this.retired, this.out),
  ): Placing[] {
    return (
      this.final ??
      order.map((standing) => ({
        ...standing,
        name: this.names[standing.car],
        laps: this.timings[standing.car].lapTimes().slice(0, this.world.laps || undefined),
      }))
    );
  }

  /** The car takes no more commands, and comes after all that go on. */
  retire(car: number): void {
    if (!this.ending.isRacing(car)) return;
    this.ending.retired.add(car);
    this.emit({ kind: 'retire', car });
  }

  /** Its commands are `OUT` from the next tick. */
  putOut(car: number | undefined): void {
    if (car === undefined || this.out.includes(car)) return;
    this.ending.out.push(car);
    this.emit({ kind: 'out', car });
  }

  /** Tunes the first car and those that share its tuning, from the next tick. */
  retune(tuning: Tuning): void {
    retune(this.world, tuning);
    if (this.isOver) return;
    this.recorder.retune(tuning);
    this.tunedAt = this.world.state.tick * DT;
    if (this.hasStarted) return;
    // A mode's first state may depend on its tuning, and a replay begins from the new one.
    const entrants = this.spec.entrants.map((entrant, car) => ({
      ...entrant,
      tuning: this.world.tunings[car],
    }));
    replaceState(this.world, this.newWorld(entrants).state);
  }

  /** The recording so far, or up to the end of so many of a car's laps. Its claim is the first car's. */
  drive(laps?: number, car = 0): Drive {
    const recorded = this.recorder.ticks;
    const ticks = Math.min(recorded, laps ? this.timings[car].lapEndTick(laps - 1) : Infinity);
    const [first] = this.timings;
    const times = first.lapTimes().filter((_, lap) => first.lapEndTick(lap) <= ticks);
    const claimed = times.slice(0, this.world.laps || undefined).map(asClaimed);
    const score =
      this.isOver && ticks === recorded && !this.isRecordingFull ? this.score : undefined;
    const claim = {
      laps: claimed.length > 0 ? claimed : undefined,
      score: score && asClaimed(score),
      drift: this.drifts?.[0]?.scoreAt(ticks),
    };
    return { ...this.recorder.drive(ticks), claim };
  }

  protected readCommands(): void {
    const { commands, sources, retired, out } = this;
    for (const car of out) commands[car] = OUT;
    const world = withoutAbsent(this.world, commands);
    for (let car = 0; car < commands.length; car++)
      commands[car] = out.includes(car) ? OUT : retired.has(car) ? IDLE : sources[car](world, car);
  }

  private newWorld(entrants: RaceSpec['entrants']): World {
    return buildWorld(courseOf(this.spec.track), this.spec.rules, entrants);
  }

  /** False while the race has yet to start. */
  protected askForCommands(): boolean {
    const { world, commands, countdown } = this;
    const { hasCountdown } = this.spec.rules;
    if (hasCountdown && !this.hasStarted && countdown % TICKS_PER_SECOND === 0)
      this.emit({ kind: 'countdown', seconds: countdown / TICKS_PER_SECOND });
    if (countdown > 0) {
      // Presses made before the start must not be saved up for it.
      for (const { car } of this.players) this.sources[car](world, car);
      this.countdown--;
      return false;
    }
    this.readCommands();
    if (this.hasStarted) return true;
    const waits = !hasCountdown && !world.mode.startsAtOnce?.(world.tuning);
    if (waits && commands.every((command) => command === IDLE)) return false;
    this.currentPhase.value = 'driving';
    return true;
  }

  private scoreDrifts(drifts: (DriftScorer | undefined)[]): void {
    for (let car = 0; car < this.names.length; car++) {
      drifts[car] ??= this.controls.createScorer?.(this.world, car);
      drifts[car]?.afterTick(this.world);
    }
    emitChains(this.world, drifts, this.emit);
  }

  private watchOver({ car, watch, judge }: Player): void {
    const hadMissed = watch.miss !== undefined;
    watch.afterTick(this.world);
    if (watch.miss && !hadMissed && this.ending.isRacing(car)) this.emit({ kind: 'miss', car });
    const record = this.drifts ? undefined : judge.afterTick();
    if (record) this.emit({ kind: 'record', car, best: record });
  }

  /** Adds what a player's judge made of a gate or a lap. */
  private readonly announce = (event: RaceEvent): void => {
    if (event.kind === 'finish') this.ending.noteFinish(event.car);
    if (event.kind === 'gate' || event.kind === 'lap') {
      const judge = this.players.find(({ car }) => car === event.car)?.judge;
      event.delta = judge?.deltas.at(-1);
      if (event.kind === 'lap') event.isRecord = judge?.recordLaps.has(event.lap);
    }
    this.emit(event);
  };

  /** Returns the score of its whole go, if that is a record. */
  private judgeFirstCar(): Best | undefined {
    const judge = this.players.find(({ car }) => car === 0)?.judge;
    const drift = this.drifts?.[0];
    if (drift && this.timings[0].lapsDone > 0) return judge?.judgeDrift(drift.score);
    return this.score === undefined ? undefined : judge?.judgeScore(this.score);
  }

  protected checkForEnd(): void {
    const stage = this.ending.stage();
    if (stage === 'driving') return;
    if (stage === 'over') this.final = this.result();
    if (this.currentPhase.peek() !== 'decided') {
      this.score = scoreOf(this.world);
      const best = this.judgeFirstCar();
      if (best) this.emit({ kind: 'record', car: 0, best });
      this.currentPhase.value = 'decided';
      this.emit({ kind: 'decided' });
    }
    if (stage === 'over') this.emit({ kind: 'over' });
  }
}

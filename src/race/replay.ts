import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { clamp } from '../sim/maths.ts';
import type { Tuning } from '../sim/tuning.ts';
import type { World } from '../sim/world.ts';
import { outAfter } from './absence.ts';
import type { Best, BestKind } from './bests.ts';
import { Clock } from './clock.ts';
import { emitChains, emitProgress, type RaceListener } from './events.ts';
import { blendFrame, createFrame, type Frame } from './frame.ts';
import { Playback } from './playback.ts';
import type { Review } from './review.ts';
import type { Showing } from './showing.ts';
import type { Timing } from './timing.ts';
import type { Trail } from './trail.ts';

/** For which the picture lives on at the end, so that a crash or the confetti plays out. */
const LINGER_TICKS = 150;

const REPLAY_CAMERAS = ['trackside', 'chase', 'top'] as const;

export type ReplayCamera = (typeof REPLAY_CAMERAS)[number];

/** A finished drive being watched. Every picture comes from re-driving, never from stored positions. */
export class Replay implements Showing {
  readonly world: World;
  readonly frame: Frame;
  readonly timings: readonly Timing[];
  readonly trails: readonly Trail[];
  readonly drifts: Review['drifts'];
  readonly names: string[];
  readonly unranked: string | undefined;
  readonly ticks: number;
  readonly phase = signal('driving' as const);
  readonly isPlaying = signal(true);
  /** Times full speed. */
  readonly rate = signal(1);
  /** The car that the camera and the HUD follow. */
  readonly car = signal(0);
  /** Until the viewer has picked it, the trackside cameras choose the car. */
  readonly isCarPicked = signal(false);
  readonly followed = computed(() => [this.car.value]);
  /** Only in a game that has trackside cameras; any other is watched as it is driven. */
  readonly camera = signal<ReplayCamera | undefined>(undefined);
  readonly tuning: ReadonlySignal<Tuning>;
  /** Counts the seeks, after each of which marks and cameras start afresh. */
  readonly seeks = signal(0);
  private readonly playback: Playback;
  private readonly clock = new Clock();
  private ticksPastEnd = 0;

  constructor(
    readonly review: Review,
    private readonly emit: RaceListener = () => {},
  ) {
    const { drive } = review;
    this.tuning = signal(drive.scenario.tuning);
    this.playback = new Playback(drive);
    this.world = this.playback.world;
    this.ticks = this.playback.ticks;
    this.frame = createFrame(this.world, this.playback.commands);
    this.timings = review.timings;
    this.trails = review.trails;
    this.drifts = review.drifts;
    this.unranked = review.unranked;
    this.names = drive.tapes.map((_, car) => drive.names?.[car] ?? `Car ${car + 1}`);
  }

  get out(): readonly number[] {
    return outAfter(this.review.drive.tapes, this.world.state.tick);
  }

  bestOf(car: number, kind: BestKind): Best | undefined {
    return car === 0 ? this.review.bests[kind] : undefined;
  }

  advance(seconds: number, afterTick: (world: World) => void): number {
    if (!this.isPlaying.value) return 0;
    for (let due = this.clock.advance(seconds, this.rate.value); due > 0; due--) {
      if (this.playback.step()) {
        if (this.drifts) emitChains(this.world, this.drifts, this.emit);
        emitProgress(this.world, this.emit);
        afterTick(this.world);
      } else if (++this.ticksPastEnd >= LINGER_TICKS) this.isPlaying.value = false;
    }
    blendFrame(this.frame, this.ticksPastEnd > 0 ? 1 : this.clock.blend);
    return seconds * this.rate.value;
  }

  togglePlaying(): void {
    if (!this.isPlaying.value && this.world.state.tick === this.ticks) this.seek(0);
    this.isPlaying.value = !this.isPlaying.value;
  }

  nextCamera(): void {
    const now = REPLAY_CAMERAS.indexOf(this.camera.value ?? 'top');
    this.camera.value = REPLAY_CAMERAS[(now + 1) % REPLAY_CAMERAS.length];
  }

  seek(tick: number): void {
    this.goTo(tick);
    this.seeks.value++;
  }

  /** Pauses, and moves by whole ticks in either direction. */
  stepBy(ticks: number): void {
    this.isPlaying.value = false;
    this.goTo(this.world.state.tick + ticks);
  }

  private goTo(tick: number): void {
    this.ticksPastEnd = 0;
    const target = clamp(Math.round(tick), 0, this.ticks);
    // At least one tick is driven, so that the commands and the tuning are those of the moment.
    const { keyframes } = this.review;
    this.playback.restore(keyframes.findLast((state) => state.tick < target) ?? keyframes[0]);
    while (this.world.state.tick < target) this.playback.step();
    blendFrame(this.frame, 1);
  }
}

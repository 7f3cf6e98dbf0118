// What the sections on rooms share.

import { setTimeout as sleep } from 'node:timers/promises';
import { createDriver } from '../../src/ai/driver.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { LIMITS } from '../../src/formats/limits.ts';
import { FIRST_RULES, type RacePlan } from '../../src/formats/room-parts.ts';
import type { RoomTrack } from '../../src/formats/room-track.ts';
import type { CommandSource } from '../../src/race/controls.ts';
import { planRace, specOfPlan } from '../../src/race/online/plan.ts';
import { Runner } from '../../src/race/runner.ts';
import type { Tape } from '../../src/sim/tape.ts';
import type { Track } from '../../src/sim/track.ts';
import { launchServer } from '../support/launch-server.ts';
import { HANDS } from '../support/room-player.ts';
import { stockSetups } from '../support/room-visitor.ts';

export const SEATS = Array.from({ length: LIMITS.cars }, (_, seat) => seat);

/** `BENCH_SCALE=0.05` tries a section at a twentieth of its size. */
export function scaled(size: number, least = 1): number {
  return Math.max(least, Math.round(size * Number(process.env.BENCH_SCALE ?? 1)));
}

export function progress(text: string): void {
  console.log(`    ${Math.round(process.uptime())} s: ${text}`);
}

export const sum = (values: number[]): number => values.reduce((total, each) => total + each, 0);
export const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

/** For each share, the least value that so many are not above; 0 if there are none. */
export function percentiles(values: number[], ...shares: number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  return shares.map((share) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0);
}

export async function until(what: string, isSo: () => unknown, seconds = 30): Promise<void> {
  const deadline = performance.now() + 1000 * seconds;
  while (!isSo()) {
    if (performance.now() > deadline) throw new Error(`Waited ${seconds} s for ${what}.`);
    await sleep(50);
  }
}

export interface Server {
  port: number;
  pid: number;
}

/** The built `slipline`. */
export async function withServer<T>(use: (server: Server) => Promise<T>): Promise<T> {
  const { address, pid, stop } = await launchServer();
  // An error in a timer would pass by `finally`.
  process.once('exit', () => void stop());
  try {
    return await use({ port: Number(new URL(address).port), pid });
  } finally {
    await stop();
  }
}

export const roomAddress = (port: number, code: string): string =>
  `ws://127.0.0.1:${port}/rooms/${code}`;

export const trackNamed = (id: string): Track => findBuiltIn(id).track;
export const roomTrackNamed = (id: string): RoomTrack => ({ builtIn: findBuiltIn(id).revision });

/** Eight players in one kind of car. */
export interface Field {
  track: string;
  car: string;
  laps: number;
}

/** The race that a room would run for them. */
export function planFor({ track: id, car, laps }: Field): RacePlan {
  const track = trackNamed(id);
  const tuning = stockSetups(track)[car];
  const starters = SEATS.map((member) => ({ member, name: `${member}`, paint: 0, car, tuning }));
  return planRace({ number: 1, seed: 1, rules: { ...FIRST_RULES, laps }, starters }, track);
}

export function runnerFor(field: Field, seats: CommandSource[]): Runner {
  const spec = specOfPlan(planFor(field), trackNamed(field.track), (car) => car);
  const runner = new Runner(spec, { seats, createDriver });
  runner.countdown = 0;
  return runner;
}

/** By car, what the keyboard models press in such a race. */
export function recordKeys(field: Field): Tape[] {
  const seats = SEATS.map((seat) => (seat % 2 ? HANDS.novice : HANDS.practised)(seat));
  const runner = runnerFor(field, seats);
  runner.finish();
  return runner.drive().tapes;
}

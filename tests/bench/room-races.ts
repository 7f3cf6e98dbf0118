// Races of eight headless players, each through a proxy of its own, in real time.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Drive } from '../../src/formats/drive.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { FIRST_RULES } from '../../src/formats/room-parts.ts';
import type { CommandSource } from '../../src/race/controls.ts';
import { redrive } from '../../src/race/redrive.ts';
import type { World } from '../../src/sim/world.ts';
import { type DelayingProxy, startProxy } from '../support/proxy.ts';
import { HANDS, RoomPlayer } from '../support/room-player.ts';
import { newRoomCode, newVisitor, stockSetups } from '../support/room-visitor.ts';
import {
  progress,
  roomAddress,
  roomTrackNamed,
  runnerFor,
  SEATS,
  sum,
  trackNamed,
  until,
} from './room-tools.ts';
import { RollbackWatch, type Watched } from './room-watch.ts';

const USUAL = { roundTrip: 150, jitter: 30 };
const LAGGING = { roundTrip: 400, jitter: 30 };
/** Milliseconds. */
const STALL = 2000;
const BETWEEN_MISHAPS = 4000;
const BETWEEN_ROOMS = 1500;
/** Seconds. */
const LONGEST_RACE = 240;
/** Bytes of TCP and IP headers, with timestamps. */
const HEADERS = 52;
const WARMING_TICKS = 1200;

export interface Race {
  seed: number;
  track: string;
  car: string;
  isAnalogue: boolean;
  /** The seat whose connection is slow, stalls and breaks. */
  lagging?: number;
}

/** Bytes a second, from the start to the result. */
type Traffic = Record<'up' | 'down', { bare: number; withHeaders: number }>;

export interface Seen extends Watched {
  car: number;
  hasFinished: boolean;
  frames: RoomPlayer['frames'];
  traffic: Traffic;
}

export interface Outcome {
  race: Race;
  /** Every player's own, the server's and a re-drive's, with no repair. */
  hasOneHash: boolean;
  /** By seat. */
  players: Seen[];
}

/** One process's part of the work. */
export interface Share {
  port: number;
  races: Race[];
  atOnce: number;
}

/** Its drive is re-driven once no race is on. */
interface Played extends Omit<Outcome, 'hasOneHash'> {
  isAgreed: boolean;
  drive: Drive;
  hash: string;
}

interface Seat {
  player: RoomPlayer;
  proxy: DelayingProxy;
  watch: RollbackWatch;
}

export async function playShare({ port, races, atOnce }: Share): Promise<Outcome[]> {
  // Racing lines take long to work out, which would hold up the frames of every other room.
  for (const race of races) warmUp(race);
  const waiting = [...races];
  const played: Played[] = [];
  const lanes = Array.from({ length: atOnce }, async (_, lane) => {
    await sleep(lane * BETWEEN_ROOMS);
    for (let race = waiting.shift(); race; race = waiting.shift()) {
      const record = await play(port, race);
      const count = `${played.push(record)} of this process's ${races.length}`;
      const missed = missedShare(record.players).toFixed(1);
      progress(`${race.car} on ${race.track} is over, with ${missed}% of frames missed (${count})`);
    }
  });
  await Promise.all(lanes);
  return played.map(judge);
}

/** The percentage of their frames that the machine was too busy to run. */
export function missedShare(players: Seen[]): number {
  const missed = sum(players.map(({ frames }) => frames.missed));
  return (100 * missed) / (missed + sum(players.map(({ frames }) => frames.run)));
}

/** Each plan has new setups, so the driver is shown equal ones that it has worked on before. */
function driverFor({ seed, track, car, isAnalogue }: Race, seat: number): CommandSource {
  const hands = isAnalogue ? 'analogue' : (seat + seed) % 2 ? 'novice' : 'practised';
  const drive = HANDS[hands](seed * SEATS.length + seat);
  const tunings = SEATS.map(() => stockSetups(trackNamed(track))[car]);
  let view: World | undefined;
  return (world, index) => {
    view ??= { ...world, tunings, tuning: tunings[0] };
    view.state = world.state;
    return drive(view, index);
  };
}

function warmUp(race: Race): void {
  const seats = SEATS.map((seat) => driverFor(race, seat));
  const runner = runnerFor({ ...race, laps: 1 }, seats);
  for (let tick = 0; tick < WARMING_TICKS; tick++) runner.step();
}

async function play(port: number, race: Race): Promise<Played> {
  const code = newRoomCode();
  const host = await sit(port, code, race, 0);
  await until('a room to open', () => isIn(host));
  host.player.client.send({ type: 'track', track: roomTrackNamed(race.track) });
  host.player.client.send({ type: 'rules', rules: { ...FIRST_RULES, laps: 1, hasContact: true } });
  const guests = await Promise.all(SEATS.slice(1).map((seat) => sit(port, code, race, seat)));
  const seats = [host, ...guests];
  const clients = seats.map(({ player }) => player.client);
  await until('eight players', () =>
    seats.every((seat) => isIn(seat) && seat.player.client.room.value?.rules.laps === 1),
  );
  for (const client of clients) client.send({ type: 'ready', isReady: true });
  await until('the start', () => host.player.session?.hasStarted, 60);

  const meters = seats.map(meterTraffic);
  const hasEnded = (): boolean => host.player.session.feed.end.peek() !== undefined;
  if (race.lagging !== undefined) void trouble(seats[race.lagging].proxy, hasEnded);
  await until(`the end of race ${race.seed}`, hasEnded, LONGEST_RACE);
  const traffic = meters.map((read) => read());
  // One who never gets there has no hash, and that is counted.
  await until('every result', () => seats.every(({ player }) => player.session?.isOver), 15).catch(
    (error) => progress(error.message),
  );
  for (const { player } of seats) player.leave();
  void sleep(2 * STALL).then(() => Promise.all(seats.map(({ proxy }) => proxy.close())));
  return recordOf(race, seats, traffic);
}

async function sit(port: number, code: string, race: Race, seat: number): Promise<Seat> {
  const network = seat === race.lagging ? LAGGING : USUAL;
  const proxy = await startProxy(port, { ...network, seed: race.seed * SEATS.length + seat });
  const watch = new RollbackWatch();
  const player = new RoomPlayer(
    roomAddress(proxy.port, code),
    newVisitor(seat, race.car, trackNamed(race.track)),
    () => watch.overhear(driverFor(race, seat)),
    (session) => watch.attach(session),
  );
  return { player, proxy, watch };
}

function isIn({ player: { client } }: Seat): boolean {
  if (client.refusal.value) throw new Error(`A player was refused: ${client.refusal.value.text}`);
  return client.isConnected.value;
}

/** A stall, a broken connection, and then a stall every 10 s. */
async function trouble(proxy: DelayingProxy, hasEnded: () => boolean): Promise<void> {
  await sleep(BETWEEN_MISHAPS / 2);
  proxy.stall(STALL);
  await sleep(STALL + BETWEEN_MISHAPS / 2);
  proxy.drop();
  await sleep(BETWEEN_MISHAPS);
  while (!hasEnded()) {
    proxy.stall(STALL);
    await sleep(STALL + 2 * BETWEEN_MISHAPS);
  }
}

function meterTraffic({ player, proxy }: Seat): () => Traffic {
  const began = performance.now();
  const [bytes, messages] = [{ ...proxy.bytes }, { ...player.messages }];
  const rate = (way: 'up' | 'down'): Traffic['up'] => {
    const seconds = (performance.now() - began) / 1000;
    const bare = (proxy.bytes[way] - bytes[way]) / seconds;
    const headers = (HEADERS * (player.messages[way] - messages[way])) / seconds;
    return { bare, withHeaders: bare + headers };
  };
  return () => ({ up: rate('up'), down: rate('down') });
}

function recordOf(race: Race, seats: Seat[], traffic: Traffic[]): Played {
  const sessions = seats.map(({ player }) => player.session);
  const end = sessions[0].feed.end.peek();
  const hash = end?.type === 'result' ? end.hash : 'none';
  const isAgreed = sessions.every((each) => each.hash.peek() === hash && each.repairs === 0);
  const drive = sessions[race.lagging ?? race.seed % SEATS.length].drive();
  const players = seats.map(({ player, watch }, seat) => {
    const car = sessions[seat].feed.car as number;
    const hasFinished = sessions[0].world.state.cars[car].finishTime > 0;
    return { ...watch.found, car, hasFinished, frames: player.frames, traffic: traffic[seat] };
  });
  return { race, players, isAgreed, drive, hash };
}

function judge({ race, players, isAgreed, drive, hash }: Played): Outcome {
  const read = parseDrive(JSON.parse(JSON.stringify(driveToJson(drive))));
  return { race, players, hasOneHash: isAgreed && redrive(read).hash === hash };
}

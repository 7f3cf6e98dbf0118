import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getHeapCodeStatistics, writeHeapSnapshot } from 'node:v8';
import { SERVER_LIMITS } from '../../src/server/limits.ts';
import { Rooms } from '../../src/server/rooms.ts';
import { serveRooms } from '../../src/server/serve-rooms.ts';
import { warmUp } from '../../src/server/warm-up.ts';
import { createGenerator, pick, random, randomBetween } from '../../src/sim/random.ts';
import { courseOf } from '../../src/track/course.ts';
import type { GateFields } from '../../src/track/gate-fields.ts';
import type { Figure } from './figure.ts';
import { bytesIn } from './heap-snapshot.ts';
import {
  type Dial,
  dialPort,
  Party,
  type Recording,
  recordingOf,
  type Script,
} from './room-party.ts';
import { type Field, progress, SEATS, scaled, sum, trackNamed, until } from './room-tools.ts';

const FIELDS: Field[] = [
  { track: 'circuit', car: 'classic', laps: 3 },
  { track: 'paddock', car: 'drift', laps: 2 },
  { track: 'kingsmead', car: 'gt', laps: 1 },
  { track: 'dustbowl', car: 'rally', laps: 2 },
];
/** That have players at any time. */
const ROOMS = scaled(50, FIELDS.length);
/** Milliseconds. */
const MINUTE = 60_000;
const STEP = 1000 / 30;
const LEAD_IN = 5000;
/** Of the server, for each frame of the players. */
const STEPS_A_FRAME = 3;
const WARM_MINUTES = 5;
/** The share of races in which somebody's connection breaks. */
const DROPS = 0.5;
/** kB. Half a kilobyte kept from each room, or 64 bytes from each connection, would be past it. */
const FLAT = 350;

/** An hour of rooms opening and closing in virtual time, and then as many on real sockets, quickly. */
export async function roomsMemorySection(): Promise<Figure[]> {
  const recordings = FIELDS.map(recordingOf);
  const virtual = new VirtualServer(recordings);
  // As a real server does when its first room opens.
  Array.from(warmUp());
  await virtual.run(WARM_MINUTES);
  const before = restingKilobytes();
  const { samples, ...hour } = await virtual.run(60);
  const fields = fieldKilobytes();
  const growth = restingKilobytes() - before;
  const mean = (from: number): number => sum(samples.slice(from, from + 10)) / 10;
  const size = { unit: 'kB', noise: 1500 };
  const flat = { unit: 'kB', atMost: FLAT, noise: FLAT };
  const counted = (label: string, value: number): Figure => ({
    label,
    value,
    unit: '',
    higherIsBetter: true,
  });
  const churned = await churn(recordings, hour);
  return [
    counted('Rooms in a virtual hour', hour.rooms),
    counted('  connections', hour.connections),
    counted('  races', hour.races),
    { label: '  memory in minutes 11 to 20', value: mean(10), ...size },
    { label: '  memory in minutes 51 to 60', value: mean(50), ...size },
    { label: '  memory with no rooms, before', value: before, ...size },
    { label: '  growth once all have closed', value: growth, ...flat },
    { label: '  besides, the tracks’ distance fields', value: fields, ...size },
    counted('Rooms on real sockets', churned.rooms),
    counted('  connections', churned.connections),
    { label: '  growth once all have closed', value: churned.growth, ...flat },
  ];
}

/** A track keeps a distance field for each gate that a car has had to find its way to, up to a limit of its own. */
const trackFields = (): GateFields[] =>
  FIELDS.map(({ track }) => courseOf(trackNamed(track)).route.fields);

const fieldKilobytes = (): number => sum(trackFields().map(({ bytes }) => bytes)) / 1000;

/** For when no room is open. The fields are let go, since they have a limit of their own. */
function restingKilobytes(): number {
  for (const fields of trackFields()) {
    fields.kept.fill(undefined);
    fields.latest = undefined;
  }
  const file = writeHeapSnapshot('tests/bench/dist/rooms.heapsnapshot');
  const bytes = bytesIn(readFileSync(file, 'utf8'));
  rmSync(file);
  return bytes / 1000;
}

/**
 * Quicker than a snapshot, and rougher: the collected heap and its array buffers, which are freed a
 * little later. It leaves out the tracks' fields, and most compiled code.
 */
async function liveKilobytes(): Promise<number> {
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await sleep(10);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const { code_and_metadata_size: code, bytecode_and_metadata_size: bytecode } =
    getHeapCodeStatistics();
  return (heapUsed + arrayBuffers - code - bytecode) / 1000 - fieldKilobytes();
}

interface Counts {
  rooms: number;
  connections: number;
}

const isEmpty = ({ counts }: Rooms): boolean => sum(Object.values(counts)) === 0;

class VirtualServer {
  private time = 0;
  private readonly now = (): number => this.time;
  private readonly generator = createGenerator(1);
  /** A socket may not call back at once. */
  private due: (() => void)[] = [];
  private dialled = 0;
  private readonly rooms = new Rooms({
    now: this.now,
    random: () => random(this.generator),
    openIsolatedReferee: () => {
      throw new Error('Only built-in tracks are raced here.');
    },
    onFault: (error) => {
      throw error;
    },
  });

  constructor(private readonly recordings: Recording[]) {}

  /** It goes on until every room has closed. `samples` has the memory after each minute. */
  async run(minutes: number): Promise<Counts & { races: number; samples: number[] }> {
    const found = { rooms: 0, connections: 0, races: 0, samples: [] };
    const end = this.time + minutes * MINUTE;
    let lanes = Array.from({ length: ROOMS }, () => this.roomAfterRoom(end, found));
    for (let minute = 1; lanes.length > 0 || !isEmpty(this.rooms); minute++) {
      if (minute > minutes + 15) throw new Error('The rooms did not all close.');
      for (let step = 0; step < Math.round(MINUTE / STEP); step++) {
        this.time += STEP;
        if (step % STEPS_A_FRAME === 0) lanes = lanes.filter((lane) => !lane.next().done);
        for (const call of this.due.splice(0)) call();
        this.rooms.step();
      }
      const kilobytes = await liveKilobytes();
      found.samples.push(kilobytes);
      if (minute % 5 === 0)
        progress(`minute ${minute}: ${this.rooms.counts.rooms} rooms, ${Math.round(kilobytes)} kB`);
    }
    return found;
  }

  private *roomAfterRoom(end: number, found: Counts & { races: number }): Script {
    const { generator } = this;
    while (this.time < end) {
      const party = new Party(pick(generator, this.recordings), this.dial, this.now);
      const closing = Math.min(end, this.time + randomBetween(generator, 2, 6) * MINUTE);
      for (const _ of this.evening(party, closing, found)) {
        party.frame((STEPS_A_FRAME * STEP) / 1000);
        yield;
      }
      found.rooms++;
      found.connections += party.connections;
    }
  }

  /** The last race is left as it runs. */
  private *evening(party: Party, closing: number, found: { races: number }): Script {
    const { generator } = this;
    yield* party.gather();
    for (;;) {
      yield* party.getReady();
      found.races++;
      yield* party.wait(LEAD_IN + randomBetween(generator, 0, 10_000));
      if (this.time >= closing) break;
      if (random(generator) < DROPS)
        yield* party.rejoin(pick(generator, party.players), randomBetween(generator, 500, 8000));
      yield* party.finish();
    }
    party.part();
  }

  /** Each connection is from an address that has not been seen before. */
  private readonly dial: Dial = (code, player) => {
    const socket = {
      bufferedAmount: 0,
      send: (data: string | Uint8Array) => player.hear(data),
      ping: () => void this.due.push(() => connection.ponged()),
      close() {},
      terminate() {},
    };
    const connection = this.rooms.connect(code, socket, `client ${this.dialled++}`);
    this.due.push(() => player.greet());
    return {
      send: (text) => connection.received(text, text.length),
      close: () => connection.closed(),
    };
  };
}

/** Each room starts a race, and is left after its first ticks. The clock skips countdowns and empty rooms' waits. */
async function churn(
  recordings: Recording[],
  wanted: Counts,
): Promise<Counts & { growth: number }> {
  const realNow = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => realNow() + skipped;
  const server = createServer();
  const { rooms, close } = serveRooms(server, { refereeScript: 'dist-cli/slipline.js' });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const dial = dialPort((server.address() as AddressInfo).port);
  const rejoins = Math.ceil(wanted.connections / wanted.rooms) - SEATS.length;

  function* raceBriefly(party: Party): Script {
    for (const player of party.players.slice(0, rejoins)) yield* party.rejoin(player, 0);
    yield* party.wait(500);
    party.part();
  }

  /** Returns its connections. */
  async function batch(): Promise<number> {
    const parties = Array.from(
      { length: ROOMS },
      (_, room) => new Party(recordings[room % recordings.length], dial, () => performance.now()),
    );
    await playAll(parties, (party) => party.gather());
    await playAll(parties, (party) => party.getReady());
    skipped += LEAD_IN;
    await playAll(parties, raceBriefly);
    await until('the players to go', () => rooms.counts.connections === 0);
    skipped += SERVER_LIMITS.emptyTime;
    await until('the rooms to close', () => isEmpty(rooms));
    return sum(parties.map(({ connections }) => connections));
  }

  for (let warming = 0; warming < 4; warming++) await batch();
  const before = restingKilobytes();
  const done = { rooms: 0, connections: 0 };
  while (done.rooms < wanted.rooms) {
    done.connections += await batch();
    done.rooms += ROOMS;
    progress(`${done.rooms} rooms on real sockets, ${Math.round(await liveKilobytes())} kB`);
  }
  const growth = restingKilobytes() - before;
  close();
  server.close();
  return { ...done, growth };
}

function playAll(parties: Party[], scriptOf: (party: Party) => Script): Promise<void> {
  let scripts = parties.map(scriptOf);
  return until('the players', () => {
    for (const party of parties) party.frame(0.05);
    scripts = scripts.filter((script) => !script.next().done);
    return scripts.length === 0;
  });
}

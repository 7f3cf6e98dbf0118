// It needs Linux, for taskset and /proc, and two cores.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { TickReader } from '../../src/formats/room-ticks.ts';
import { DT, TICKS_PER_SECOND } from '../../src/sim/time.ts';
import { everyFrame } from '../support/room-player.ts';
import type { Figure } from './figure.ts';
import { dialPort, Party, recordingOf, type Script } from './room-party.ts';
import { type Field, most, percentiles, progress, scaled, withServer } from './room-tools.ts';

const ROOMS = 50;
/** Each takes about a minute, so that most rooms are racing at any time, and some are between races. */
const FIELDS: Field[] = [
  { track: 'circuit', car: 'classic', laps: 7 },
  { track: 'kingsmead', car: 'gt', laps: 3 },
  { track: 'dustbowl', car: 'rally', laps: 4 },
  { track: 'firefly', car: 'drift', laps: 2 },
  { track: 'rally', car: 'classic', laps: 3 },
];
/** Milliseconds over which the rooms open, and from then until all are racing. */
const OPENING = 15_000;
const LEAD_IN = 6000;
const SECONDS = 75;
/** Milliseconds after it was due at which a tick is late: two of the server's steps. */
const LATE = 2000 / 30;
const [SERVER_CORE, CLIENT_CORE] = [0, 1];
/** In which /proc counts a second. */
const CLOCK_TICKS = 100;

/** Fifty full rooms on the built server, which has one core. The players have the other. */
export function roomsLoadSection(): Promise<Figure[]> {
  const recordings = FIELDS.map(recordingOf);
  return withServer(async ({ port, pid }) => {
    pin(pid, SERVER_CORE);
    pin(process.pid, CLIENT_CORE);
    const rooms = scaled(ROOMS, FIELDS.length);
    const tally: Tally = { lateness: [], racing: 0, mostRacing: 0, results: 0 };
    const delays = monitorEventLoopDelay({ resolution: 5 });
    delays.enable();
    const stops: (() => void)[] = [];
    for (let room = 0; room < rooms; room++) {
      const recording = recordings[room % recordings.length];
      const party = new Party(recording, dialPort(port), () => performance.now());
      const script = raceOnAndOn(party, tally);
      const stop = everyFrame((seconds) => {
        party.frame(seconds);
        script.next();
      });
      stops.push(stop, () => party.part());
      await sleep(OPENING / ROOMS);
    }
    await sleep(LEAD_IN);

    const read = (): number[] => [
      performance.now() / 1000,
      cpuSecondsOf(pid),
      cpuSecondsOf(process.pid),
      tally.lateness.length,
    ];
    const before = read();
    let busiest = 0;
    for (let second = 0; second < SECONDS; second += 5) {
      const [began, cpu] = read();
      await sleep(5000);
      const [now, laterCpu] = read();
      const share = (100 * (laterCpu - cpu)) / (now - began);
      busiest = Math.max(busiest, share);
      progress(`${tally.racing} rooms are racing, on ${Math.round(share)}% of the core`);
    }
    const [seconds, server, clients, ticks] = read().map((value, index) => value - before[index]);
    for (const stop of stops) stop();

    const { lateness, mostRacing, results } = tally;
    const [median, high] = percentiles(lateness, 0.5, 0.999);
    const racing = ticks / TICKS_PER_SECOND / seconds;
    const counted = { unit: '', noise: 5, higherIsBetter: true };
    return [
      { label: 'Full rooms', value: rooms, ...counted, noise: 0 },
      { label: '  racing at once, most', value: mostRacing, ...counted },
      { label: '  racing at once, mean', value: racing, ...counted },
      { label: '  races that ended', value: results, ...counted },
      { label: 'Ticks', value: lateness.length, ...counted, noise: 20_000 },
      {
        label: '  late',
        value: lateness.filter((each) => each > LATE).length,
        unit: '',
        atMost: 0,
      },
      { label: '  after they were due, median', value: median, unit: 'ms' },
      { label: '  after they were due, 99.9th percentile', value: high, unit: 'ms' },
      { label: '  after they were due, worst', value: most(lateness), unit: 'ms' },
      {
        label: 'The server’s share of its core',
        value: (100 * server) / seconds,
        unit: '%',
        noise: 15,
      },
      { label: '  in its busiest 5 s', value: busiest, unit: '%', noise: 15 },
      {
        label: 'The players’ share of theirs',
        value: (100 * clients) / seconds,
        unit: '%',
        noise: 15,
      },
      { label: '  their longest pause', value: delays.max / 1e6, unit: 'ms' },
    ];
  });
}

interface Tally {
  /** For every tick of every room: the milliseconds from when it was due until it arrived. */
  lateness: number[];
  racing: number;
  mostRacing: number;
  results: number;
}

function* raceOnAndOn(party: Party, tally: Tally): Script {
  yield* party.gather();
  // The last to come is the last to be sent each message.
  const last = party.players.reduce((a, b) => (a.member > b.member ? a : b));
  for (;;) {
    const reader = new TickReader();
    last.onTicks = (bytes) => {
      const { elapsed } = last;
      reader.read(bytes, (tick) => tally.lateness.push(elapsed - (tick + 1) * DT * 1000));
    };
    yield* party.getReady();
    yield* party.wait(-last.elapsed);
    tally.mostRacing = Math.max(tally.mostRacing, ++tally.racing);
    yield* party.finish();
    tally.racing--;
    tally.results++;
  }
}

/** All its threads, and any process that it starts. */
function pin(pid: number, core: number): void {
  execFileSync('taskset', ['-a', '-p', '-c', String(core), String(pid)]);
}

/** Built-in tracks are raced in the server's own process, so it has no children here. */
function cpuSecondsOf(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / CLOCK_TICKS;
}

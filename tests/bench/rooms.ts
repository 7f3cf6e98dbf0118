import { fork } from 'node:child_process';
import { once } from 'node:events';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { HALF_LENGTH } from '../../src/sim/car.ts';
import type { Figure } from './figure.ts';
import { missedShare, type Outcome, type Race, type Seen, type Share } from './room-races.ts';
import { most, percentiles, progress, SEATS, scaled, sum, withServer } from './room-tools.ts';
import type { Cause } from './room-watch.ts';

const CARS = grip.vehicles.map(({ id }) => id);
/** An odd number, so that every car meets every track. */
const TRACKS = ['circuit', 'paddock', 'rally', 'dustbowl', 'kingsmead'];
const PROCESSES = 2;
/** In each process. `BENCH_ROOMS` sets another, for a machine on which frames are missed. */
const ROOMS_AT_ONCE = Number(process.env.BENCH_ROOMS ?? 4);
/** kB a second. */
const BANDWIDTH = 5;

/** Eight players to a room on the built server, through proxies that delay, stall and drop. */
export async function roomsSection(): Promise<Figure[]> {
  const race = (seed: number, rest: Partial<Race> = {}): Race => ({
    seed,
    track: TRACKS[seed % TRACKS.length],
    car: CARS[seed % CARS.length],
    isAnalogue: false,
    ...rest,
  });
  const times = (count: number, each: (index: number) => Race): Race[] =>
    Array.from({ length: scaled(count) }, (_, index) => each(index));
  const races = [
    ...times(8, (index) => race(200 + index, { lagging: 1 + (index % (SEATS.length - 1)) })),
    ...times(12, (index) => race(100 + index, { isAnalogue: true })),
    ...times(88, (index) => race(index + 1)),
  ];
  progress(`${races.length} races, ${PROCESSES * ROOMS_AT_ONCE} at once`);
  const shares = await withServer(({ port }) =>
    Promise.all(
      Array.from({ length: PROCESSES }, (_, share) =>
        playApart({
          port,
          atOnce: ROOMS_AT_ONCE,
          // In blocks, so that each process has every car.
          races: races.filter((_, index) => (index + (index >> 2)) % PROCESSES === share),
        }),
      ),
    ),
  );
  const outcomes = shares.flat();
  const usual = outcomes.filter(({ race }) => race.lagging === undefined);
  const troubled = outcomes.filter(({ race }) => race.lagging !== undefined);
  return [
    ...usualFigures(usual),
    ...troubledFigures(troubled),
    ...trafficFigures(
      'keys',
      usual.filter(({ race }) => !race.isAnalogue),
    ),
    ...trafficFigures(
      'analogue',
      usual.filter(({ race }) => race.isAnalogue),
    ),
    ...trafficFigures('one lagging', troubled),
    {
      label: 'Frames that the players missed',
      value: missedShare(outcomes.flatMap(({ players }) => players)),
      unit: '%',
      goal: 1,
      noise: 2,
    },
  ];
}

async function playApart(share: Share): Promise<Outcome[]> {
  const args = ['--share', JSON.stringify(share)];
  const child = fork(process.argv[1], args, { serialization: 'advanced' });
  process.once('exit', () => child.kill());
  let outcomes: Outcome[] | undefined;
  child.on('message', (message: Outcome[]) => {
    outcomes = message;
  });
  await once(child, 'close');
  if (!outcomes) throw new Error('A process of players gave no results.');
  return outcomes;
}

/** Races in real time never repeat, so these figures vary by much. */
function varying(label: string, value: number, unit = '', rest: Partial<Figure> = {}): Figure {
  return { label, value, unit, noise: Math.max(1, value / 2), ...rest };
}

/** The players whose connections are as usual. */
function steadyOf({ race, players }: Outcome): Seen[] {
  return players.filter((_, seat) => seat !== race.lagging);
}

function correctionsAmong(outcomes: Outcome[]): number[] {
  return outcomes
    .map(steadyOf)
    .flatMap((players) =>
      players.flatMap(({ others }) => players.flatMap(({ car }) => others[car])),
    );
}

function correctionFigures(name: string, corrections: number[], atMost?: number): Figure[] {
  const [median, high, highest] = percentiles(corrections, 0.5, 0.95, 0.99);
  return [
    varying(`  ${name}, 50th percentile`, median, 'units'),
    varying(`  ${name}, 95th percentile`, high, 'units', { atMost }),
    varying(`  ${name}, 99th percentile`, highest, 'units'),
  ];
}

function raceFigures(label: string, outcomes: Outcome[]): Figure[] {
  const players = outcomes.flatMap(steadyOf);
  const total = (key: 'changes' | 'lateChanges' | 'rollbacks' | 'guessedTicks'): number =>
    sum(players.map((player) => player[key]));
  const own = (cause: Cause): number[] => players.flatMap((player) => player.own[cause]);
  const split = outcomes.filter(({ hasOneHash }) => !hasOneHash);
  for (const { race } of split) progress(`no one hash in ${JSON.stringify(race)}`);
  const corrections = correctionsAmong(outcomes);
  return [
    { label, value: outcomes.length, unit: 'races', higherIsBetter: true },
    { label: '  without one hash for all', value: split.length, unit: 'races', atMost: 0 },
    varying('  rollbacks', total('rollbacks')),
    varying('  mean ticks guessed', total('guessedTicks') / total('rollbacks')),
    varying(
      '  changes of command that came late',
      (100 * total('lateChanges')) / total('changes'),
      '%',
    ),
    varying('  own car corrected: touched', own('touched').length),
    varying('  own car corrected: late', own('late').length),
    {
      label: '  own car corrected: unexplained',
      value: own('unexplained').length,
      unit: '',
      atMost: 0,
    },
    varying('  corrections to other cars', corrections.length),
    ...correctionFigures('other cars', corrections, HALF_LENGTH),
  ];
}

function unfinished(outcomes: Outcome[]): number {
  return outcomes.flatMap(({ players }) => players).filter(({ hasFinished }) => !hasFinished)
    .length;
}

function usualFigures(outcomes: Outcome[]): Figure[] {
  const among = (name: string, isOne: (race: Race) => boolean): Figure[] =>
    correctionFigures(name, correctionsAmong(outcomes.filter(({ race }) => isOne(race))));
  return [
    ...raceFigures('Eight players at 150 ± 30 ms', outcomes),
    ...among('keys', (race) => !race.isAnalogue),
    ...CARS.flatMap((car) => among(`keys, ${car}`, (race) => race.car === car && !race.isAnalogue)),
    ...among('analogue', (race) => race.isAnalogue),
    varying('  players who did not finish', unfinished(outcomes)),
  ];
}

function troubledFigures(outcomes: Outcome[]): Figure[] {
  const ofLagging = outcomes.flatMap((outcome) => {
    const { car } = outcome.players[outcome.race.lagging as number];
    return steadyOf(outcome).flatMap(({ others }) => others[car]);
  });
  return [
    ...raceFigures('Seven beside one at 400 ms, with stalls', outcomes),
    ...correctionFigures('the lagging car', ofLagging),
    { label: '  players who did not finish', value: unfinished(outcomes), unit: '', atMost: 0 },
  ];
}

function trafficFigures(name: string, outcomes: Outcome[]): Figure[] {
  const all = outcomes.flatMap(({ players }) => players.map(({ traffic }) => traffic));
  const worst = (way: 'up' | 'down', key: 'bare' | 'withHeaders'): number =>
    most(all.map((traffic) => traffic[way][key])) / 1000;
  const [unit, noise, atMost] = ['kB/s', 0.5, BANDWIDTH];
  return [
    { label: `To the worst player, ${name}`, value: worst('down', 'bare'), unit, noise, atMost },
    {
      label: '  with TCP/IP headers',
      value: worst('down', 'withHeaders'),
      unit,
      noise,
      goal: atMost,
    },
    { label: '  from the worst player', value: worst('up', 'bare'), unit, noise },
    { label: '  from them, with TCP/IP headers', value: worst('up', 'withHeaders'), unit, noise },
  ];
}

import { compare } from '../../src/ai/search/compare.ts';
import { engineer } from '../../src/ai/search/engineer.ts';
import { type Answer, type LapTask, type Lead, scenarioOf } from '../../src/ai/search/lap-task.ts';
import { findLine } from '../../src/ai/search/medals.ts';
import { complete, Meter } from '../../src/ai/search/rig.ts';
import { solve } from '../../src/ai/search/solve.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { gt, rally } from '../../src/games/grip/rules/two-axle-cars.ts';
import { brakeOf } from '../../src/sim/command.ts';
import type { Vehicle } from '../../src/sim/mode.ts';
import type { Track } from '../../src/sim/track.ts';
import { stockTuning, type Tuning } from '../../src/sim/tuning.ts';
import { tick } from '../../src/sim/world.ts';
import { createWorld } from '../../src/track/scenario.ts';
import { bestTyres } from '../../src/track/tyre-choice.ts';
import { hairpin } from '../support/hairpin.ts';
import type { Figure } from './figure.ts';

const [FAST, TWISTY, GRAVEL, STREETS] = ['kingsmead', 'firefly', 'bracken-wood', 'harbourside'].map(
  (id) => findBuiltIn(id).track,
);
/** A lighter touch is not counted as braking. */
const BRAKING = 0.1;

/** What the best laps show of the cars, and what the engineer finds. Takes about five minutes. */
export function searchCarsSection(): Figure[] {
  return [
    ...brakeFigures(findBuiltIn('sprint').track),
    ...[STREETS, FAST, TWISTY].flatMap(brakeFigures).map(asGoal),
    ratio(
      'Rally against GT, gravel',
      lapOf(taskOf(GRAVEL, rally)),
      lapOf(taskOf(GRAVEL, gt)),
      99.9,
    ),
    ratio('GT against Rally, tarmac', lapOf(taskOf(FAST, gt)), lapOf(taskOf(FAST, rally)), 99.9),
    handbrakeFigure('gravel'),
    asGoal(handbrakeFigure(undefined)),
    ...grip.vehicles.flatMap(verdictFigures),
    ...[gt, rally].flatMap(engineerFigures),
  ];
}

/** Stock, on the tyres that suit the track. */
function taskOf(track: Track, vehicle: Vehicle, tuning?: Tuning): LapTask {
  const suited = { ...stockTuning(vehicle.parameters), tyres: bestTyres(track) };
  return { track, vehicle, tuning: tuning ?? suited, laps: 1 };
}

function lapOf(task: LapTask, starts: Lead[] = []): Answer {
  return complete(solve(task, 'quick', starts)).best;
}

function ratio(label: string, lap: Answer, other: Answer, atMost: number): Figure {
  return { label, value: (100 * lap.time) / other.time, unit: '%', atMost };
}

/** For a figure that is not met everywhere. */
function asGoal({ atMost, ...figure }: Figure): Figure {
  return { ...figure, goal: atMost };
}

function brakeFigures(track: Track): Figure[] {
  const task = taskOf(track, gt);
  const best = lapOf(task);
  const world = createWorld(scenarioOf(task));
  let unbraked = 0;
  for (let at = 0; at < best.tape.ticks; at++) {
    tick(world, [best.tape.at(at)]);
    if (brakeOf(best.tape.at(at)) <= BRAKING) unbraked++;
  }
  const forbids = { brake: true, handbrake: true };
  const coasted = lapOf({ ...task, forbids }, [{ tape: best.tape, tuning: task.tuning }]);
  return [
    { label: `GT, ${track.name}`, value: 1000 * best.time, unit: 'lap ms' },
    { label: '  off the brake', value: (100 * unbraked) / best.tape.ticks, unit: '%', atMost: 92 },
    ratio('  against a lap with no brake', best, coasted, 100 / 1.05),
    { label: '  wall hits', value: world.state.cars[0].wallHits, unit: '', atMost: 0 },
  ];
}

function handbrakeFigure(ground: string | undefined): Figure {
  const task = taskOf(parseTrack(hairpin(ground)), rally);
  const without = lapOf({ ...task, forbids: { handbrake: true } });
  return ratio(`Handbrake against none, ${task.track.name}`, lapOf(task), without, 99.5);
}

/** After a change too small to matter, from the lap that the page would already have, and from nothing. */
function verdictFigures(vehicle: Vehicle): Figure[] {
  const stock = stockTuning(vehicle.parameters);
  const key = vehicle.chassis ? 'wing' : 'gripRate';
  const { tape, time } = complete(findLine(GRAVEL, vehicle, stock));
  return [[{ tape, tuning: stock }], []].flatMap((starts): Figure[] => {
    const meter = new Meter();
    const work = compare(
      GRAVEL,
      vehicle,
      stock,
      { ...stock, [key]: stock[key] + 0.001 },
      starts,
      meter,
    );
    let { value } = work.next();
    while (!value.verdict) ({ value } = work.next());
    const { delta, noise } = value.verdict;
    const label = `First verdict for 30 s of lap, ${vehicle.title}, ${starts.length > 0 ? 'warm' : 'cold'}`;
    return [
      { label, value: (meter.ticks / 1e6) * Math.min(1, 30 / time), unit: 'M', atMost: 15 },
      {
        label: '  false difference against noise',
        value: Math.abs(delta) / noise,
        unit: '×',
        atMost: 1,
        noise: 1,
      },
    ];
  });
}

function engineerFigures(vehicle: Vehicle): Figure[] {
  const tracks = [FAST, TWISTY, GRAVEL];
  const advice = tracks.map((track) =>
    complete(engineer(track, vehicle, stockTuning(vehicle.parameters))),
  );
  return tracks.flatMap((track, own) => {
    const laps = advice.map(({ tuning }) => lapOf(taskOf(track, vehicle, tuning)));
    const [rival] = laps.filter((_, other) => other !== own).sort((a, b) => a.time - b.time);
    const { best, stock } = advice[own];
    return [
      ratio(`Engineer against stock, ${vehicle.title}, ${track.name}`, best, stock, 99),
      ratio('  against solve with that setup', best, laps[own], 100.5),
      ratio('  against the others’ setups', laps[own], rival, 99.99),
    ];
  });
}

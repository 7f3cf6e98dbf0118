import assert from 'node:assert';
import circuit from '../../assets/tracks/circuit.json';
import { scenarioOf } from '../../src/ai/search/lap-task.ts';
import type { Drive } from '../../src/formats/drive.ts';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { LIMITS } from '../../src/formats/limits.ts';
import { redrive } from '../../src/race/redrive.ts';
import { BODY_RADIUS } from '../../src/sim/car.ts';
import { unpackControls } from '../../src/sim/command.ts';
import { distanceToRect, type Point } from '../../src/sim/geometry.ts';
import { DT } from '../../src/sim/time.ts';
import { tick } from '../../src/sim/world.ts';
import { createWorld } from '../../src/track/scenario.ts';
import lapCases from '../cases/laps.json';
import { CAR_IDS, goesOf, taskOf } from '../support/players.ts';
import { LARGEST_GROUND, scatteredWalls } from '../support/scattered-walls.ts';
import type { Figure } from './figure.ts';
import { allocationOf, type Job, timeInTurns } from './timing.ts';

const REPEATS = 20;
/** Bytes: whether one more number is boxed depends on what V8 happens to inline. */
const BOXING_NOISE = 18;
const bestLap = lapCases[0].drive;

export function tickSection(): Figure[] {
  const lap = parseDrive(bestLap);
  const crowded = amongScatteredWalls(lap);
  assert.deepEqual(redrive(crowded).laps, redrive(lap).laps);
  const anywhere = roamingDrive();
  const jobs = [bareLoop(lap), fullTicks(lap), fullTicks(crowded), fullTicks(anywhere)];
  const [bare, full, amongWalls, roaming] = timeInTurns(jobs);
  return [
    { label: 'Bare loop of the seven handling steps', value: bare, unit: 'ns' },
    { label: 'Full tick, Circuit', value: full, unit: 'ns' },
    { label: '  against the bare loop', value: full / bare, unit: '×', atMost: 3 },
    // The smallest thing that a tick could allocate is a 16-byte number.
    {
      label: '  allocated',
      value: allocationOf(jobs[1]),
      unit: 'bytes',
      noise: BOXING_NOISE,
      atMost: 8,
    },
    { label: 'Full tick, the same lap among 2,000 walls', value: amongWalls, unit: 'ns' },
    { label: '  against Circuit', value: amongWalls / full, unit: '×', atMost: 2 },
    { label: 'Full tick, blundering into 2,000 walls', value: roaming, unit: 'ns' },
    { label: '  against Circuit', value: roaming / full, unit: '×' },
    { label: '  allocated', value: allocationOf(jobs[3]), unit: 'bytes', noise: BOXING_NOISE },
    ...twoAxleFigures(),
  ];
}

/** Each car's own lap of one road, on keys, against Classic's. */
function twoAxleFigures(): Figure[] {
  const jobs = CAR_IDS.map((car) => {
    const task = taskOf('firefly', car);
    const [{ tape }] = goesOf(task, 'practised', 1);
    return fullTicks({ scenario: scenarioOf(task), tapes: [tape] }, REPEATS / 4);
  });
  const [classic, ...others] = timeInTurns(jobs);
  return others.flatMap((value, at) => [
    { label: `Full tick, Firefly, ${CAR_IDS[at + 1]}`, value, unit: 'ns' },
    { label: '  against Classic', value: value / classic, unit: '×', atMost: 3 },
    {
      label: '  allocated',
      value: allocationOf(jobs[at + 1]),
      unit: 'bytes',
      noise: BOXING_NOISE,
      goal: 8,
    },
  ]);
}

/** The same lap on the largest ground, with walls everywhere but where the body passes. */
function amongScatteredWalls(lap: Drive): Drive {
  const line: Point[] = [];
  redrive(lap, ({ state }) => line.push({ x: state.cars[0].x, y: state.cars[0].y }));
  const walls = scatteredWalls(LIMITS.walls, (wall) =>
    line.every(({ x, y }) => distanceToRect(wall, x, y) > BODY_RADIUS),
  );
  return parseDrive({ ...bestLap, track: { ...circuit, size: LARGEST_GROUND, walls } });
}

/** The lap's commands from the middle of the ground, with no way left clear for them. */
function roamingDrive(): Drive {
  const start = { x: 2048, y: 2048, heading: 0 };
  const walls = scatteredWalls(LIMITS.walls, (wall) => distanceToRect(wall, 2048, 2048) > 20);
  return parseDrive({ ...bestLap, track: { ...circuit, size: LARGEST_GROUND, start, walls } });
}

function commandsOf({ tapes: [tape] }: Drive): Int32Array {
  return Int32Array.from({ length: tape.ticks }, (_, at) => tape.at(at));
}

export function fullTicks(drive: Drive, repeats = REPEATS): Job {
  const commands = commandsOf(drive);
  const world = createWorld(drive.scenario);
  const [car] = world.state.cars;
  const atStart = { ...car };
  const current = new Int32Array(1);
  return () => {
    for (let repeat = 0; repeat < repeats; repeat++) {
      Object.assign(car, atStart);
      world.state.tick = 0;
      for (let at = 0; at < commands.length; at++) {
        current[0] = commands[at];
        tick(world, current);
      }
    }
    return repeats * commands.length;
  };
}

/** The handling steps and nothing else: local variables, the engine's own trigonometry. */
function bareLoop(drive: Drive): Job {
  const controls = Array.from(commandsOf(drive), unpackControls);
  const [steer, throttle, brake] = (['steer', 'throttle', 'brake'] as const).map((key) =>
    Float64Array.from(controls, (each) => each[key]),
  );
  const { tuning, track } = drive.scenario;
  const end = redrive(drive);
  return () => {
    const { steerRate, brakeRatio, engine, gripFloor, slipFalloff, gripRate, drag } = tuning;
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      let { x, y, heading } = track.start;
      let vx = 0;
      let vy = 0;
      for (let at = 0; at < steer.length; at++) {
        heading += steer[at] * steerRate * DT;
        const fx = Math.cos(heading);
        const fy = Math.sin(heading);
        const push = (throttle[at] - brakeRatio * brake[at]) * engine * DT;
        vx += fx * push;
        vy += fy * push;
        const forward = vx * fx + vy * fy;
        const slip = Math.atan2(vy * fx - vx * fy, Math.abs(forward) + 1);
        const pull = Math.max(gripFloor, 1 - Math.abs(slip) * slipFalloff) * gripRate * DT;
        vx = (vx + (fx * forward - vx) * pull) * (1 - drag * DT);
        vy = (vy + (fy * forward - vy) * pull) * (1 - drag * DT);
        x += vx * DT;
        y += vy * DT;
      }
      assert(Math.hypot(x - end.x, y - end.y) < 0.01, 'the bare loop must drive the same lap');
    }
    return REPEATS * steer.length;
  };
}

import { type Command, IDLE } from '../../sim/command.ts';
import { clamp, TAU } from '../../sim/maths.ts';
import { random, randomBetween, scramble } from '../../sim/random.ts';
import { Tape } from '../../sim/tape.ts';
import { DT } from '../../sim/time.ts';
import type { DistanceToFinish } from './distance-to-finish.ts';
import type { Proposer } from './proposer.ts';
import type { Rig, Work } from './rig.ts';
import { Trace } from './trace.ts';

/** The moves that led to a state, last first. */
interface History {
  move: Command;
  before: History | undefined;
}

interface Branch extends History {
  /** Where its state is kept. */
  row: number;
  /** Lower is better: units to the finish, and more for being like others. */
  score: number;
  /** States in one cell are near enough the same. Those in one niche have a like velocity and heading. */
  cell: number;
  niche: number;
}

/** Units added to a score for each earlier step that kept its cell, so that dead ends empty. */
const REVISIT_COST = 30;
const VISIT_BITS = 20;
const HEADING_CELLS = 40;
const HEADING_NICHES = 12;

/**
 * A rough but bold drive, by beam search over a few held commands. It keeps slow and sideways cars
 * beside the leaders, since only they will make the next corner. Undefined if none finishes.
 */
export function* beamSearch(
  rig: Rig,
  start: Trace,
  way: DistanceToFinish,
  { width, ticks }: { width: number; ticks: number },
  { technique, generator }: Proposer,
): Work<Tape | undefined> {
  const { car, meter } = rig;
  const moves = technique.moves.filter((move) => (move & rig.allowed) === move);
  const end = meter.ticks + ticks;
  const hold = clamp(Math.round(technique.holdTicks * randomBetween(generator, 0.8, 1.2)), 4, 24);
  const speedCell = technique.thrust * hold * DT * randomBetween(generator, 0.6, 1);
  const speedNiche = 2 * speedCell;
  const placeCell = randomBetween(generator, 6, 12);
  const crowding = randomBetween(generator, 600, 1800) / width;
  const visits = new Uint8Array(1 << VISIT_BITS);
  let marks = 0;
  let [states, nextStates] = [start.slice(0, 0), new Trace()];
  let beam: Branch[] = [{ move: IDLE, before: undefined, row: 0, score: 0, cell: 0, niche: 0 }];
  while (beam.length > 0 && meter.ticks < end) {
    const cells = new Map<number, Branch>();
    let winner: History | undefined;
    let winningTime = Infinity;
    let row = 0;
    for (const before of beam) {
      for (const move of moves) {
        states.restore(before.row, rig);
        rig.world.state.tick = 0;
        for (let tick = 0; tick < hold; tick++) rig.step(move);
        const gates = rig.gatesPassed;
        if (gates >= rig.gateCount) {
          if (car.finishTime < winningTime) winner = { move, before };
          winningTime = Math.min(winningTime, car.finishTime);
          continue;
        }
        const bearing = car.heading / TAU + 0.5;
        let cell = mix(gates, bearing * HEADING_CELLS);
        cell = mix(mix(cell, car.x / placeCell), car.y / placeCell);
        cell = mix(mix(cell, car.vx / speedCell), car.vy / speedCell) >>> 2;
        const revisits = visits[cell >>> (30 - VISIT_BITS)];
        const score = way.from(car, gates) + REVISIT_COST * revisits + random(generator);
        if (score >= (cells.get(cell)?.score ?? Infinity)) continue;
        let niche = mix(gates, bearing * HEADING_NICHES + 0.5);
        niche = mix(mix(niche, car.vx / speedNiche + 0.5), car.vy / speedNiche + 0.5) >>> 2;
        nextStates.record(row, rig, move, 0);
        cells.set(cell, { move, before, row: row++, score, cell, niche });
      }
      if (meter.shouldPause()) yield;
    }
    if (winner) return tapeOf(winner, hold);
    beam = select([...cells.values()], width, crowding);
    for (const { cell } of beam) {
      const slot = cell >>> (30 - VISIT_BITS);
      visits[slot] = Math.min(visits[slot] + 1, 0xff);
    }
    marks += beam.length;
    if (marks > visits.length / 32) {
      // In a fuller table, too many new cells would share a slot with an old one.
      visits.fill(0);
      marks = 0;
    }
    [states, nextStates] = [nextStates, states];
  }
  return undefined;
}

function select(branches: Branch[], width: number, crowding: number): Branch[] {
  const byScore = (a: Branch, b: Branch): number => a.score - b.score;
  const crowds = new Map<number, number>();
  for (const branch of branches.sort(byScore)) {
    const crowd = crowds.get(branch.niche) ?? 0;
    crowds.set(branch.niche, crowd + 1);
    branch.score += crowding * crowd;
  }
  return branches.sort(byScore).slice(0, width);
}

function mix(hash: number, value: number): number {
  return scramble(Math.imul(hash, 0x9e3779b1) + Math.floor(value) + 1);
}

function tapeOf(last: History, hold: number): Tape {
  const moves: Command[] = [];
  for (let step = last; step.before; step = step.before) moves.push(step.move);
  const tape = new Tape();
  for (const move of moves.reverse()) tape.append(move, hold);
  return tape;
}

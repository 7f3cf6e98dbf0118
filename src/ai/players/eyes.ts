import type { Car } from '../../sim/car.ts';
import { cos, sin, toRadians } from '../../sim/maths.ts';
import { type Generator, random } from '../../sim/random.ts';
import { DT } from '../../sim/time.ts';
import type { Skill } from './skills.ts';

/** Seconds over which an error of judgement lasts. */
const MEMORY = 1;

/** A player's sight of their own car: late, and with errors that drift slowly. */
export class Eyes {
  private readonly past: Car[] = [];
  /** In standard deviations: x, y, heading and speed. */
  private readonly errors: number[];

  constructor(
    private readonly skill: Skill,
    private readonly generator: Generator,
  ) {
    this.errors = [0, 0, 0, 0].map(() => this.roll());
  }

  /** For when the car has jumped. */
  blink(): void {
    this.past.length = 0;
  }

  /** Call it every `ticks`, a divisor of the delay. */
  see(car: Car, ticks: number): Car {
    const { past, errors, skill } = this;
    past.push({ ...car });
    const late = past.length * ticks > skill.delay ? (past.shift() as Car) : past[0];
    const faded = (ticks * DT) / MEMORY;
    for (let i = 0; i < errors.length; i++)
      errors[i] += Math.sqrt(2 * faded) * this.roll() - faded * errors[i];
    const turn = toRadians(skill.noise.heading * errors[2]);
    const scale = 1 + skill.noise.speed * errors[3];
    const [cosine, sine] = [scale * cos(turn), scale * sin(turn)];
    return {
      ...late,
      x: late.x + skill.noise.position * errors[0],
      y: late.y + skill.noise.position * errors[1],
      heading: late.heading + turn,
      vx: late.vx * cosine - late.vy * sine,
      vy: late.vy * cosine + late.vx * sine,
    };
  }

  /** Bell-shaped, with a standard deviation of 1. */
  private roll(): number {
    const { generator } = this;
    return 2 * (random(generator) + random(generator) + random(generator) - 1.5);
  }
}

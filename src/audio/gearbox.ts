import { capped } from './voice.ts';

/** Firings a second at rest. */
const IDLE = 50;
/** Each gear's firings a second for every u/s, and the speed at which it is left for the next. */
const GEARS = [
  { ratio: 0.8, top: 110 },
  { ratio: 0.58, top: 210 },
  { ratio: 0.46, top: 330 },
  { ratio: 0.38, top: Infinity },
];
/** The share of a gear's top speed below which it is taken again; the gap stops it hunting. */
const CHANGE_DOWN = 0.8;
const MOST_SPEED = 900;

/** Turns road speed into engine speed. It exists only for the ear. */
export class Gearbox {
  gear = 0;

  firingsAt(speed: number): number {
    while (speed > GEARS[this.gear].top) this.gear++;
    while (this.gear > 0 && speed < CHANGE_DOWN * GEARS[this.gear - 1].top) this.gear--;
    return IDLE + GEARS[this.gear].ratio * capped(speed, MOST_SPEED);
  }
}

import { grip } from '../../src/games/grip/rules/mode.ts';
import { speedOf } from '../../src/sim/car.ts';
import { packControls } from '../../src/sim/command.ts';
import { toDegrees } from '../../src/sim/maths.ts';
import { DT } from '../../src/sim/time.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { tick } from '../../src/sim/world.ts';
import { createWorld } from '../../src/track/scenario.ts';

const MIDDLE = 512;
const GROUND = { x: 0, y: 0, w: 2 * MIDDLE, h: 2 * MIDDLE };

const padOf = (kind) => ({
  name: 'Pad',
  setting: 'meadow',
  size: GROUND,
  laps: 1,
  start: { x: MIDDLE, y: MIDDLE, heading: 0 },
  checkpoints: [{ x: 0, y: 0, w: 1, h: 1 }],
  walls: [],
  surfaces: kind ? [{ ...GROUND, kind }] : [],
});
const PADS = { tarmac: padOf(), gravel: padOf('gravel'), ice: padOf('ice') };

/** One car on endless open ground: it is put back in the middle after every tick. */
export function onPad(vehicle, { speed = 0, tuning = {}, ground = 'tarmac' } = {}) {
  const track = PADS[ground];
  const world = createWorld({
    mode: grip,
    vehicle,
    track,
    tuning: { ...stockTuning(vehicle.parameters), ...tuning },
    seed: 1,
    laps: 0,
    starts: [{ ...track.start, vx: speed }],
  });
  const [car] = world.state.cars;
  const [axles] = world.axles;

  /** Holds controls, or asks for them each tick. Returns what each tick measured. */
  function hold(seconds, controls = {}) {
    return Array.from({ length: Math.round(seconds / DT) }, () => {
      const { vx, vy } = car;
      const before = speedOf(car);
      tick(world, [packControls(typeof controls === 'function' ? controls(car) : controls)]);
      const moved = Math.hypot(car.x - MIDDLE, car.y - MIDDLE);
      car.x = car.y = MIDDLE;
      return {
        moved,
        speed: speedOf(car),
        forward: car.vx * Math.cos(car.heading) + car.vy * Math.sin(car.heading),
        cornering: (car.vy * vx - car.vx * vy) / (before || 1) / DT,
        slip: Math.abs(toDegrees(car.slip)),
        wheels: axles.front.angle,
      };
    });
  }

  /** Two seconds at one speed and one angle of the steering wheel. */
  function circle(steer) {
    const cruise = () => ({ steer, throttle: (speed - speedOf(car)) / 3 });
    return hold(2, cruise).at(-1);
  }

  return { world, car, axles, hold, circle };
}

import type { BufferGeometry } from 'three';
import { outline } from '../parts/car-body.ts';
import { CARBON, Coachwork, HEADLAMP, PAINT, STEEL, STRIPE, TAIL_LAMP } from './coachwork.ts';

/** A notchback coupé: a black bonnet, pop-up lamps, a ducktail, and gold wheels that stand proud. */
export function buildDrift(): BufferGeometry {
  const car = new Coachwork({
    sections: [
      [-11.7, 5, 5.4, 5.6],
      [-7.2, 5.6, 5.6, 5.7],
      [-3.9, 5.1, 5.3, 5.6],
      [3.9, 5.1, 5.2, 5.4],
      [7.2, 5.25, 5.3, 5.2],
      [11.7, 4.7, 3.6, 3.7],
    ],
    sill: 1,
    wheelRadius: 2.3,
    rim: 0xf2c14e,
  });
  car.cabin(
    outline(-7.8, 3.9, 4.3, 0.7, 5.4, 5.1),
    outline(-4.6, 0.6, 3.5, 0.5, 7.9),
    outline(-4.2, 0, 3.1, 0.5, 8.25),
  );
  car.decal(CARBON, [4, 11.4], [0, 2.4]);
  car.decal(CARBON, [-2.6, -0.7], [0, 1.9], 8.25);
  car.plate(PAINT, [8.7, 10.5], [4.9, 5.4], [2.5, 4.2], 1.3);
  car.panel(HEADLAMP, 10.55, [4.35, 5.25], [2.65, 4.05]);
  car.wing(5.3, () => car.plate(STRIPE, [-12, -9.4], [7.9, 6], [0, 4.9], 1.2));
  car.block(CARBON, [1.9, 2.6], [5.5, 6.2], [4.1, 5.4]);
  car.block(CARBON, [-4.1, 4.1], [0.6, 1.3], [4.6, 5.6]);
  for (const x of [-3.7, -1.4, 0.9]) {
    car.door(STRIPE, [
      [x, 1.6],
      [x + 1.3, 1.6],
      [x + 2.8, 4.2],
      [x + 1.5, 4.2],
    ]);
  }

  car.block(CARBON, [10.3, 12], [0.6, 1.1], [0, 5.1]);
  car.panel(STEEL, 11.75, [1.3, 2.6], [0, 2.4]);
  car.panel(CARBON, -11.75, [3.2, 5.1], [0, 4.6]);
  for (const z of [2, 3.6]) car.disc(TAIL_LAMP, -11.8, 4.15, z, 0.8);
  car.panel(CARBON, -11.75, [0.9, 1.9], [0, 4.4]);
  car.disc(STEEL, -11.8, 1.5, 3.2, 0.65);
  return car.build();
}

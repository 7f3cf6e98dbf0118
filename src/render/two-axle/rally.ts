import type { BufferGeometry } from 'three';
import { outline } from '../parts/car-body.ts';
import { CARBON, Coachwork, HEADLAMP, PAINT, STEEL, STRIPE, TAIL_LAMP } from './coachwork.ts';

/** A tall hatchback with a pale roof, a scoop, a pod of lamps and mud flaps. */
export function buildRally(): BufferGeometry {
  const car = new Coachwork({
    sections: [
      [-10.9, 5.3, 6.4, 6.6],
      [-7.2, 5.8, 6.4, 6.6],
      [-3.6, 5.2, 6.3, 6.5],
      [3.6, 5.2, 6.2, 6.5],
      [7.2, 5.8, 6.1, 6.2],
      [11.2, 4.9, 5, 5.2],
    ],
    sill: 1.9,
    wheelRadius: 2.5,
    rim: 0xfbf7ee,
  });
  car.cabin(
    outline(-10.7, 5.4, 4.6, 0.9, 6.3, 6.1),
    outline(-9, 2.2, 3.9, 0.7, 9.8),
    outline(-8.7, 1.6, 3.5, 0.6, 10.3),
    STRIPE,
  );
  car.plate(PAINT, [-2.6, 0.9], [10.4, 11.3], [0, 1.3], 1);
  car.panel(CARBON, 0.95, [10.45, 11.1], [0, 1]);
  car.decal(PAINT, [-8.7, -2.6], [0, 1.3], 10.3);
  car.decal(CARBON, [7.4, 8.8], [0, 2]);
  car.wing(9.7, () => car.plate(PAINT, [-11.6, -8.2], [11.4, 10.5], [0, 4.3], 0.6));
  car.block(PAINT, [3, 3.7], [6.6, 7.5], [4.4, 5.7]);
  car.door(STRIPE, [
    [-2.2, 2.7],
    [2.2, 2.7],
    [2.2, 5.1],
    [-2.2, 5.1],
  ]);

  car.block(CARBON, [10.3, 11.8], [4.5, 6.5], [0, 3.7]);
  for (const z of [0.9, 2.7]) car.disc(HEADLAMP, 11.85, 5.5, z, 0.9);
  car.decal(HEADLAMP, [10.9, 11.8], [0.25, 1.55], 6.5);
  car.decal(HEADLAMP, [10.9, 11.8], [2.05, 3.35], 6.5);
  car.panel(CARBON, 11.25, [2, 3.8], [0, 3.4]);
  car.block(CARBON, [-11.5, -10.6], [2.1, 3.3], [0, 5.2]);
  car.panel(CARBON, -10.95, [3.6, 6.1], [2.9, 4.8]);
  car.panel(TAIL_LAMP, -11, [3.9, 5.8], [3.2, 4.5]);
  car.panel(STRIPE, -10.95, [4, 5.2], [0, 1.6]);
  car.disc(STEEL, -11.55, 2.2, 2.4, 0.55);
  car.plate(STRIPE, [-11.3, -11], [2.2, 2.4], [3.7, 5.95], 1.8);
  return car.build();
}

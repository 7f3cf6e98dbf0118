import type { BufferGeometry } from 'three';
import { outline } from '../parts/car-body.ts';
import { CARBON, Coachwork, HEADLAMP, PAINT, STEEL, STRIPE, TAIL_LAMP } from './coachwork.ts';

/** Low and wide: a narrow cabin between swollen wings, one broad stripe and a wing on stilts. */
export function buildGt(): BufferGeometry {
  const car = new Coachwork({
    sections: [
      [-11.8, 5.3, 4.9, 4.8],
      [-7.2, 5.95, 5.5, 5],
      [-1.5, 5.3, 4.5, 4.6],
      [3.2, 5.4, 4.5, 4.4],
      [7.2, 5.9, 5.25, 3.9],
      [11.6, 4.7, 2.7, 2.3],
    ],
    sill: 0.8,
    wheelRadius: 2.15,
    rim: 0xd5dbe8,
  });
  car.cabin(
    outline(-8.2, 5.6, 3.8, 1.3, 4.8, 4.1),
    outline(-3, 1.7, 2.9, 0.7, 6.7),
    outline(-2.5, 1, 2.4, 0.6, 7.05),
  );
  car.decal(STRIPE, [5.6, 11.6], [0, 1.1]);
  car.decal(STRIPE, [-2.5, 1], [0, 1.1], 7.05);
  car.decal(STRIPE, [-11.8, -8.2], [0, 1.1]);
  car.decal(CARBON, [7.4, 9.2], [1.5, 2.5]);
  car.door(CARBON, [
    [-4, 1.6],
    [-1.6, 2.6],
    [-1.6, 3.4],
    [-4, 3.8],
  ]);
  car.wing(4.7, () => {
    car.block(CARBON, [-10.9, -9.9], [4.7, 8.3], [2.1, 2.5]);
    car.plate(CARBON, [-12, -8.9], [9.1, 8.3], [0, 5.6], 0.3);
    car.block(STRIPE, [-12, -8.7], [7.7, 9.5], [5.6, 5.95]);
  });
  car.block(PAINT, [2.4, 3.2], [5, 5.6], [3.7, 5]);

  car.block(CARBON, [9.8, 12], [0.5, 0.85], [0, 5.4]);
  car.panel(CARBON, 11.65, [0.9, 1.9], [0, 2.2]);
  car.plate(HEADLAMP, [10.2, 11.5], [3.6, 2.9], [2.9, 4.1], 0.5);
  car.panel(CARBON, -11.85, [3.1, 4.4], [0, 4.9]);
  car.panel(TAIL_LAMP, -11.9, [3.5, 4.1], [0, 4.6]);
  car.panel(CARBON, -11.85, [0.6, 2.3], [0, 4.2]);
  car.disc(STEEL, -11.9, 1.7, 0.8, 0.55);
  return car.build();
}

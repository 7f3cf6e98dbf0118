import { effect } from '@preact/signals-core';
import type GUI from 'lil-gui';
import { MODES } from '../../games/modes.ts';
import { SEATS } from '../../input/devices.ts';
import { hasGarage } from '../../race/line-up.ts';
import type { RaceControl } from '../../race/race-control.ts';
import { PAINTS } from '../../render/paints.ts';
import { howToDrive } from '../kit/car-words.ts';
import { bind } from './gui.ts';

/** Each player's car and paint. */
export function addCarRows(gui: GUI, race: RaceControl): void {
  const { vehicles } = MODES[0];
  const cars = Object.fromEntries(vehicles.map(({ title, id }) => [title, id]));
  const paints = Object.fromEntries(PAINTS.map(({ name }, paint) => [name, paint]));
  for (let seat = 0; seat < SEATS; seat++) {
    const label = (name: string): string => (seat === 0 ? name : `${name} ${seat + 1}`);
    const car = bind(
      gui,
      label('Car'),
      () => race.selection.value.cars?.[seat]?.id ?? '',
      (id) =>
        race.chooseCar(
          seat,
          vehicles.find((each) => each.id === id),
        ),
      seat === 0 ? cars : { 'As player 1': '', ...cars },
    );
    const paint = bind(
      gui,
      label('Paint'),
      () => race.session.value.frame.paints[seat],
      (chosen) => race.choosePaint(seat, chosen),
      paints,
    );
    effect(() => {
      const { mode, players, vehicle, cars: chosen } = race.selection.value;
      for (const row of [car, paint]) row.show(hasGarage(mode) && seat < players);
      car.domElement.title = howToDrive(chosen?.[seat] ?? vehicle) ?? '';
    });
  }
}

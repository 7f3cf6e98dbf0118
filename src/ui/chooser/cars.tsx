import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { vehicleOf } from '../../race/line-up.ts';
import { PAINTS, type Paint } from '../../render/paints.ts';
import type { Vehicle } from '../../sim/mode.ts';
import { characterOf } from '../kit/car-words.ts';
import { Button, setter } from '../kit/controls.tsx';
import { Icon } from '../kit/icon.tsx';
import { cssOf } from './colours.ts';
import type { Picks } from './picks.ts';
import { Portrait } from './portrait.tsx';

const PADLOCK = 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4';

function Swatch(props: {
  paint: Paint;
  isChosen: boolean;
  lock?: string;
  pick(): void;
}): JSX.Element {
  const { name, colour, tail = colour } = props.paint;
  const label = props.lock ? `${name}: ${props.lock}` : name;
  return (
    <Button
      class="swatch"
      style={{ '--nose': cssOf(colour), '--tail': cssOf(tail) }}
      aria-label={label}
      title={label}
      aria-pressed={props.isChosen}
      onClick={props.pick}
    >
      {props.lock && <Icon path={PADLOCK} />}
    </Button>
  );
}

/** What would open a paint that is not open yet. */
export type PaintLocks = (paint: number) => string | undefined;

export function CarTiles(props: {
  vehicles: readonly Vehicle[];
  chosen: Vehicle;
  paint: number;
  pick(vehicle: Vehicle): void;
}): JSX.Element {
  return (
    <div class="cars">
      {props.vehicles.map((vehicle) => (
        <Button
          key={vehicle}
          class="tile"
          aria-label={`${vehicle.title} car`}
          aria-description={characterOf(vehicle)}
          aria-pressed={vehicle === props.chosen}
          onClick={() => props.pick(vehicle)}
        >
          <Portrait vehicle={vehicle} paint={PAINTS[props.paint]} />
          <b>{vehicle.title}</b>
        </Button>
      ))}
    </div>
  );
}

export function Paints(props: {
  chosen: number;
  lockOf: PaintLocks;
  pick(paint: number): void;
}): JSX.Element {
  const { chosen, lockOf } = props;
  const refused = useSignal<number | undefined>();
  const pick = (paint: number): void => {
    refused.value = lockOf(paint) ? paint : undefined;
    if (!lockOf(paint)) props.pick(paint);
  };
  const lock = refused.value === undefined ? undefined : lockOf(refused.value);
  return (
    <>
      <header>
        <h3>Paint</h3>
        <p role="status">
          {lock ? `${PAINTS[refused.value as number].name}: ${lock}` : PAINTS[chosen].name}
        </p>
      </header>
      <div class="swatches">
        {PAINTS.map((paint, place) => (
          <Swatch
            paint={paint}
            isChosen={place === chosen}
            lock={lockOf(place)}
            pick={() => pick(place)}
          />
        ))}
      </div>
    </>
  );
}

/** Each player's car and paint. */
export function Cars(props: Picks & { lockOf: PaintLocks }): JSX.Element {
  const { selection, change, lockOf } = props;
  const { mode, players, cars = [], paints = [] } = selection;
  const wantedSeat = useSignal(0);
  const seat = Math.min(wantedSeat.value, players - 1);
  const pickCar = (vehicle: Vehicle): void =>
    change(seat === 0 ? { vehicle } : { cars: Object.assign([...cars], { [seat]: vehicle }) });
  // Another player who had that paint gets the one given up.
  const pickPaint = (paint: number): void =>
    change({
      paints: paints.map((each) => (each === paint ? paints[seat] : each)).with(seat, paint),
    });
  return (
    <section aria-label="Car">
      <header>
        <h3>Car</h3>
        {players > 1 && (
          <div class="switch" role="group" aria-label="Whose car">
            {Array.from({ length: players }, (_, each) => (
              <Button aria-pressed={each === seat} onClick={() => setter(wantedSeat)(each)}>
                P{each + 1}
              </Button>
            ))}
          </div>
        )}
      </header>
      <CarTiles
        vehicles={mode.vehicles}
        chosen={vehicleOf(selection, seat)}
        paint={paints[seat]}
        pick={pickCar}
      />
      <Paints chosen={paints[seat]} lockOf={lockOf} pick={pickPaint} />
    </section>
  );
}

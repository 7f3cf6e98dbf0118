import { computed, type Signal, signal } from '@preact/signals-core';
import type { PlayerChoices } from '../../formats/room-parts.ts';
import { grip } from '../../games/grip/rules/mode.ts';
import type { Garage } from '../../race/garage.ts';
import type { Vehicle } from '../../sim/mode.ts';
import type { Track } from '../../sim/track.ts';
import type { Tuning } from '../../sim/tuning.ts';
import { bestTyres } from '../../track/tyre-choice.ts';

/** What the player would like to race. It is this tab's own, since a second tab is a second player. */
export class Wishes {
  readonly name: Signal<string>;
  readonly vehicle: Signal<Vehicle>;
  readonly paint: Signal<number>;
  /** Of the next race, once the room has said. */
  readonly track = signal<Track | undefined>();
  readonly choices = computed(
    (): PlayerChoices => ({
      name: this.name.value,
      car: this.vehicle.value.id,
      paint: this.paint.value,
      setups: Object.fromEntries(grip.vehicles.map((each) => [each.id, this.setupOf(each)])),
    }),
  );
  /** By car. Tyres are chosen for one track, so that the next does not find a car on the wrong ones. */
  private readonly tyres = signal<Record<string, { track?: Track; tyres: number } | undefined>>({});

  constructor(
    private readonly garage: Garage,
    first: { name: string; vehicle: Vehicle; paint: number },
  ) {
    this.name = signal(first.name);
    this.vehicle = signal(first.vehicle);
    this.paint = signal(first.paint);
  }

  setupOf(vehicle: Vehicle): Tuning {
    const own = this.garage.ownLegal(vehicle);
    const track = this.track.value;
    if (!vehicle.chassis || !track) return own;
    const chosen = this.tyres.value[vehicle.id];
    return { ...own, tyres: chosen?.track === track ? chosen.tyres : bestTyres(track) };
  }

  /** All but the tyres goes on the player's own car. */
  tune(vehicle: Vehicle, { tyres, ...others }: Tuning): void {
    this.garage.tuneOwn(vehicle, others);
    if (tyres === undefined) return;
    this.tyres.value = { ...this.tyres.peek(), [vehicle.id]: { track: this.track.peek(), tyres } };
  }
}

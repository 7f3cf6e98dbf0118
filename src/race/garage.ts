import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import type { Vehicle } from '../sim/mode.ts';
import { changedKeys, type Tuning } from '../sim/tuning.ts';

/** The very same tuning if it has them already. */
function withValues(tuning: Tuning, values: Tuning): Tuning {
  return changedKeys(tuning, values).length > 0 ? { ...tuning, ...values } : tuning;
}

/** The tuning on the car: the player's own for the vehicle being driven, or a borrowed one. */
export class Garage {
  readonly tuning = computed(() => this.borrowed.value ?? this.own(this.vehicle.value));
  readonly isBorrowed = computed(() => this.borrowed.value !== undefined);
  /** Which values may be changed; a fixture allows only the legal ones, or none. */
  readonly freedom = signal<'any' | 'legal' | 'none'>('any');
  private readonly borrowed = signal<Tuning | undefined>();

  /** `tunings` are the player's own, by the id of their vehicle. */
  constructor(
    readonly vehicle: ReadonlySignal<Vehicle>,
    private readonly tunings: Record<string, Signal<Tuning>>,
  ) {}

  own({ id }: Vehicle): Tuning {
    return this.tunings[id].value;
  }

  allows(key: string): boolean {
    const freedom = this.freedom.value;
    return freedom === 'legal'
      ? this.vehicle.value.parameters[key]?.isLegal === true
      : freedom === 'any';
  }

  /** Whether all of a tuning could go on the car. */
  accepts(tuning: Tuning): boolean {
    return changedKeys(this.tuning.value, tuning).every((key) => this.allows(key));
  }

  /** The player's own, with anything that is not legal put back to stock. */
  ownLegal(vehicle: Vehicle): Tuning {
    const own = this.own(vehicle);
    const entries = Object.entries(vehicle.parameters);
    return Object.fromEntries(
      entries.map(([key, each]) => [key, each.isLegal ? own[key] : each.default]),
    );
  }

  /** Acts from the next tick. */
  tune(wanted: Tuning): void {
    const keys = changedKeys(this.tuning.value, wanted).filter((key) => this.allows(key));
    const changes = Object.fromEntries(keys.map((key) => [key, wanted[key]]));
    const borrowed = this.borrowed.value;
    batch(() => {
      if (borrowed) this.borrowed.value = withValues(borrowed, changes);
      // A fixture that allows any legal setup lends the player's own, adjusted to its rules and road.
      if (!borrowed || this.freedom.value === 'legal') this.tuneOwn(this.vehicle.value, changes);
    });
  }

  /** Of any vehicle, whether or not it is being driven. */
  tuneOwn(vehicle: Vehicle, changes: Tuning): void {
    this.tunings[vehicle.id].value = withValues(this.own(vehicle), changes);
  }

  /** Drives someone else's tuning in place of the player's, which stays as it is. None gives it back. */
  borrow(tuning?: Tuning): void {
    const isOwn = !tuning || changedKeys(this.own(this.vehicle.value), tuning).length === 0;
    this.borrowed.value = isOwn ? undefined : tuning;
  }
}

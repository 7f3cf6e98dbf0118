import type { Surface } from '../track.ts';
import type { Tuning } from '../tuning.ts';
import {
  type Chassis,
  GROUNDS,
  type Ground,
  type GroundTraits,
  type TwoAxleTuning,
  TYRES,
  WHEELBASE,
} from './chassis.ts';

/** Units a second at which a chassis gives its downforce and drag. */
const AERO_SPEED = 400;
/** The share of grip that full balance moves between the axles, and the share that it wastes. */
const BALANCE_SHIFT = 0.1;
const BALANCE_WASTE = 0.04;
/** The share of its thrust that a car has in reverse. */
export const REVERSE_SHARE = 0.7;
/** The last share of the revs, over which the limiter takes the rest. */
export const LIMITER = 0.06;
/** Units a second squared with which any rolling car slows, so that it comes to rest. */
export const ROLLING_RESISTANCE = 8;

/** How a car's tyres meet one ground. */
export interface Footing extends GroundTraits {
  /** In u/s², for all of the car's weight. */
  grip: number;
  /** The same as a share of their grip on tarmac. */
  share: number;
  /** See `Chassis`. */
  slide: number;
}

/** A chassis with a tuning: the figures that the tick uses, and the limits that follow from them. */
export class Rigging {
  /** Units from the centre of mass to each axle. */
  readonly frontArm: number;
  readonly rearArm: number;
  /** Yaw inertia for unit mass, in u². */
  readonly inertia: number;
  /** What each axle's grip is multiplied by. */
  readonly frontGrip: number;
  readonly rearGrip: number;
  /** Each is multiplied by the speed squared. */
  readonly downforce: number;
  readonly drag: number;
  readonly thrust: number;
  readonly topSpeed: number;
  /** The front axle's shares of the drive and of the brakes. */
  readonly driveSplit: number;
  readonly brakeBias: number;
  readonly hasSteeringAid: boolean;
  readonly hasPedalAid: boolean;
  readonly footings: Record<Ground, Footing>;

  constructor(
    readonly chassis: Chassis,
    tuning: TwoAxleTuning,
  ) {
    const { wing, gearing, balance } = tuning;
    this.frontArm = WHEELBASE * (1 - chassis.frontWeight);
    this.rearArm = WHEELBASE * chassis.frontWeight;
    this.inertia = this.frontArm * this.rearArm;
    const kept = 1 - BALANCE_WASTE * balance * balance;
    this.frontGrip = kept + BALANCE_SHIFT * balance;
    this.rearGrip = kept - BALANCE_SHIFT * balance;
    this.downforce = (chassis.downforce * wing) / (AERO_SPEED * AERO_SPEED);
    // The last of the wing is the dearest, as on a real one.
    const wingDrag = chassis.wingDrag * wing * (0.5 + 0.5 * wing);
    this.drag = (chassis.bodyDrag + wingDrag) / (AERO_SPEED * AERO_SPEED);
    this.thrust = (chassis.thrust * tuning.power) / gearing;
    this.topSpeed = chassis.topSpeed * gearing;
    this.driveSplit = tuning.driveSplit ?? 0;
    this.brakeBias = tuning.brakeBias;
    this.hasSteeringAid = tuning.steeringAid === 1;
    this.hasPedalAid = tuning.pedalAid === 1;
    const tyres = TYRES[tuning.tyres].grip;
    const footing = (ground: Ground): Footing => {
      const { peak, tail, locked, drag } = GROUNDS[ground];
      const isLoose = ground !== 'tarmac';
      const grip = tyres[ground] * (isLoose ? chassis.looseGrip : 1);
      return {
        peak: isLoose ? peak : peak * chassis.softness,
        tail,
        locked,
        drag: drag * (isLoose ? chassis.looseDrag : chassis.softness),
        grip: grip * chassis.grip * tuning.grip,
        share: grip / tyres.tarmac,
        slide: isLoose ? chassis.looseSlide : chassis.tarmacSlide,
      };
    };
    this.footings = {
      tarmac: footing('tarmac'),
      gravel: footing('gravel'),
      grass: footing('grass'),
      ice: footing('ice'),
    };
  }

  footingOn(surface: Surface | undefined): Footing {
    return surface ? this.footings[surface.kind] : this.footings.tarmac;
  }
}

const riggings = new WeakMap<Tuning, Rigging>();

/** Made once for each tuning, which must not be edited afterwards. */
export function riggingOf(chassis: Chassis, tuning: Tuning): Rigging {
  const known = riggings.get(tuning);
  if (known?.chassis === chassis) return known;
  const rigging = new Rigging(chassis, tuning as TwoAxleTuning);
  riggings.set(tuning, rigging);
  return rigging;
}

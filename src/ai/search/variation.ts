/** A change to a window of a drive, and how firmly the car is led back to the drive's path. */
export class Variation {
  /** The window, in ticks of the drive. It may overhang either end. */
  from = 0;
  length = 0;
  /** The share of the window over which the change fades in, and again out. */
  fade = 0.5;
  /** Radians added to the heading: one way throughout, and one way and then the other. */
  turn = 0;
  weave = 0;
  /** Units by which the path moves over the ground. Only this can move a hairpin as a whole. */
  shiftX = 0;
  shiftY = 0;
  /** Ticks by which the steering and the pedals act sooner. */
  steerLead = 0;
  pedalLead = 0;
  /** Added to the pedal. */
  push = 0;
  /** The share by which the heading moves to the mean of those `reach` ticks before and after. */
  smoothing = 0;
  reach = 0;
  /** Radians a second: the frequency of the spring that pulls the car back to the path. */
  stiffness = 5;
  /** Pedal for each unit a second by which the car is slower than the drive was. */
  speedHold = 0;

  /** Whether the opposite change is worth a try. */
  get hasOpposite(): boolean {
    return this.push === 0 && this.smoothing === 0;
  }

  /** How much of the change applies at a row: 0 outside the window, and 1 in its middle. */
  weightAt(row: number): number {
    const through = (row - this.from) / this.length;
    const ramp = Math.min(Math.max(Math.min(through, 1 - through) / this.fade, 0), 1);
    return ramp * ramp * (3 - 2 * ramp);
  }

  scale(factor: number): void {
    this.turn *= factor;
    this.weave *= factor;
    this.shiftX *= factor;
    this.shiftY *= factor;
    this.steerLead *= factor;
    this.pedalLead *= factor;
    this.push *= factor;
    this.smoothing *= factor;
  }
}

// How the steering aid holds a slide. The computer drivers predict it from the same figures.

// Per second, at which `Car.slide` follows the steering: building, fading, reversing, with no throttle
// and with the handbrake. It fades slowly so that tapping a key holds it.
export const SLIDE_BUILDS = 2.4;
export const SLIDE_FADES = 0.8;
export const SLIDE_REVERSES = 4;
export const SLIDE_LIFTS = 1.6;
export const SLIDE_KICKS = 6;
/** Less of it than this is only a correction, and starts no slide. */
export const SLIDE_FROM = 0.35;
/** Units a second between which a car becomes fast enough to hold a slide. */
export const SLIDE_SPEED_FROM = 45;
export const SLIDE_SPEED_FULL = 95;
/** The share of the rear's cornering force that a held slide loses when the steering is let go. */
export const SLIDE_SPIN = 0.6;

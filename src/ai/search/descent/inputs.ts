// What the outcome of a piece of a drive depends on.

// First the car's deviation from the guide, at the place that it is level with.
/** Units to the right, and units a second along the guide and to its right. */
export const ASIDE = 0;
export const ALONG = 1;
export const ACROSS = 2;
/** In the car's own fields. */
export const NOSE = 3;
export const YAW = 4;
export const LOAD = 5;
export const SWING = 6;
export const LOCK = 7;
export const STATES = 8;

// Then the controls: what is added to the wheel by the piece's end, and to its mean pedal.
export const TURN = 8;
export const PUSH = 9;
export const INPUTS = 10;

/** The outcome is the deviation at the piece's end, and then the seconds that it took. */
export const SECONDS = 8;
export const OUTPUTS = 9;

export const TICKS_PER_SECOND = 120;

/** Seconds in one tick. */
export const DT = 1 / TICKS_PER_SECOND;

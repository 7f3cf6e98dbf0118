/** How closely a driver holds to its line. */
export interface Manner {
  /** Seconds ahead that it aims, unless it has a reason not to. */
  foresight: number;
  /** Units of air that it likes between its car and a wall, with no car near. */
  wallMargin: number;
  /** Units of road that it gives up for each unit away from its own lane, with no car near. */
  laneCost: number;
  /** Whether it keeps its slides for slow bends. */
  savesSpeed: boolean;
}

/** For a line that is rough enough for a better way to be beside it. */
export const LOOSE: Manner = {
  foresight: 0.42,
  wallMargin: 3.2,
  laneCost: 0.7,
  savesSpeed: false,
};

/** For a road's line that is fitted to the car, and so better than any that a rehearsal finds. */
export const TIDY: Manner = {
  foresight: 0.22,
  wallMargin: 1.2,
  laneCost: 5,
  savesSpeed: true,
};

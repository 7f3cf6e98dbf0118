/** What a browser tells gamepads apart by. Two of one model have the same `id`. */
interface Identity {
  id: string;
  index: number;
}

export interface Socket {
  /** Its gamepad's place in `navigator.getGamepads()`; −1 while it has none. */
  index: number;
  last?: Identity;
}

/** The empty port that this gamepad left, or failing that the first; −1 if all are taken. */
export function portFor(ports: readonly Socket[], { id, index }: Identity): number {
  const likeness = ports.map(({ index: now, last }) =>
    now >= 0 ? -1 : last ? 2 * Number(last.id === id) + Number(last.index === index) : 0,
  );
  const best = Math.max(...likeness);
  return best < 0 ? -1 : likeness.indexOf(best);
}

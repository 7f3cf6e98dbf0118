// The words that the bench's answer and the race engineer share.

export function describeGain(seconds: number): string {
  return `${seconds.toFixed(seconds < 0.02 ? 3 : 2)} s`;
}

/** `from` and `to` count the gates passed at each end, of a lap that has so many `gates`. */
export function describeStretch(from: number, to: number, gates: number): string {
  if (from > 0 && to < gates) return `between gates ${from} and ${to}`;
  const start = from === 0 ? 'the start' : `gate ${from}`;
  return `between ${start} and ${to === gates ? 'the finish' : `gate ${to}`}`;
}

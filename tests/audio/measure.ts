/** Samples a second. */
export const RATE = 32_000;

export function between(samples, from, to = Infinity) {
  return samples.subarray(Math.round(from * RATE), Math.min(samples.length, Math.round(to * RATE)));
}

export function peak(samples) {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

/** Root mean square, in decibels below full scale. */
export function level(samples) {
  return 10 * Math.log10(samples.reduce((sum, each) => sum + each * each, 0) / samples.length);
}

/** The power at one frequency under a Hann window, by Goertzel's recurrence. */
function powerAt(samples, hertz) {
  const factor = 2 * Math.cos((2 * Math.PI * hertz) / RATE);
  let last = 0;
  let before = 0;
  for (let i = 0; i < samples.length; i++) {
    const weight = Math.sin((Math.PI * i) / samples.length) ** 2;
    const next = weight * samples[i] + factor * last - before;
    before = last;
    last = next;
  }
  return last * last + before * before - factor * last * before;
}

/** Of the last quarter of a second, in steps of 4 Hz. */
function spectrum(samples, low, high) {
  const end = samples.subarray(-RATE / 4);
  return Array.from({ length: (high - low) / 4 }, (_, step) => powerAt(end, low + 4 * step));
}

/** The strongest frequency at the end. */
export function pitch(samples) {
  const powers = spectrum(samples, 32, 400);
  return 32 + 4 * powers.indexOf(Math.max(...powers));
}

/** The power between two frequencies at the end, in decibels from an arbitrary zero. */
export function band(samples, low, high) {
  return 10 * Math.log10(spectrum(samples, low, high).reduce((sum, power) => sum + power));
}

/** Milliseconds of work between frames. */
const SLICE_MS = 25;

/** The same items, with a pause for the page whenever the loop over them has run for a while. */
export async function* inSlices<T>(items: Iterable<T>, signal?: AbortSignal): AsyncGenerator<T> {
  let until = performance.now() + SLICE_MS;
  for (const item of items) {
    yield item;
    if (performance.now() > until) {
      await new Promise((resume) => setTimeout(resume));
      until = performance.now() + SLICE_MS;
    }
    signal?.throwIfAborted();
  }
}

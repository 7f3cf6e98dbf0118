// Long work on the page's own thread, done a little at a time.

/** Milliseconds of work at a time: half a frame, since the car may be driving. */
const SLICE_MS = 8;

/** Returns a function to call between steps, which gives a pause to wait for when one is due. */
function slicer(): () => Promise<void> | undefined {
  let until = performance.now() + SLICE_MS;
  const pause = async (): Promise<void> => {
    await new Promise((resume) => setTimeout(resume));
    until = performance.now() + SLICE_MS;
  };
  return () => (performance.now() > until ? pause() : undefined);
}

/** The same items, with a pause for the page whenever the loop over them has run for a while. */
export async function* inSlices<T>(items: Iterable<T>, signal?: AbortSignal): AsyncGenerator<T> {
  const pauseIfDue = slicer();
  for (const item of items) {
    yield item;
    await pauseIfDue();
    signal?.throwIfAborted();
  }
}

/** Runs steps to their result. `progress` hears what they last yielded, at each pause. */
export async function finishInSlices<Step, Result>(
  steps: Generator<Step, Result>,
  signal?: AbortSignal,
  progress?: (step: Step) => void,
): Promise<Result> {
  const pauseIfDue = slicer();
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    const pause = pauseIfDue();
    if (!pause) continue;
    progress?.(step.value);
    await pause;
    signal?.throwIfAborted();
  }
}

/** `finishInSlices` for an effect: it returns the way to cancel. */
export function runInSlices<Step, Result>(
  steps: Generator<Step, Result>,
  done: (result: Result) => void,
  progress?: (step: Step) => void,
): () => void {
  const cancelling = new AbortController();
  const { signal } = cancelling;
  finishInSlices(steps, signal, progress).then(
    (result) => signal.aborted || done(result),
    (error) => signal.aborted || reportError(error),
  );
  return () => cancelling.abort();
}

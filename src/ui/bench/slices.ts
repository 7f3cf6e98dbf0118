/** Milliseconds of work at a time: half a frame, since the car keeps driving. */
const SLICE_MS = 8;

/** Does the first slice at once, so short work ends before this returns. Returns the way to cancel. */
export function runInSlices<Result>(
  steps: Generator<unknown, Result>,
  done: (result: Result) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const slice = (): void => {
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (step.done) done(step.value);
    else timer = setTimeout(slice);
  };
  slice();
  return () => clearTimeout(timer);
}

import { TooLong, vehicleWithId } from '../../ai/search/lap-task.ts';
import type { Draft } from '../../formats/track-file.ts';
import { JOBS, type Jobs } from './jobs.ts';
import { type Reply, type Request, withTapes } from './messages.ts';

/** Milliseconds of work between a report and a look at the messages. */
const SLICE_MS = 80;

let current = 0;
/** Kept, so that what the search has learned about its rects is kept too. */
let track: Draft;

async function work(id: number, steps: Generator<unknown, unknown>): Promise<void> {
  while (id === current) {
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    postMessage({ id, done: step.done === true, value: step.value } satisfies Reply);
    if (step.done) return;
    await new Promise((resume) => setTimeout(resume));
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  current = data.id;
  track = data.track ?? track;
  if (!data.job) return;
  const job = JOBS[data.job as keyof Jobs] as (track: Draft, ...rest: unknown[]) => Generator;
  const vehicle = data.vehicleId && vehicleWithId(data.vehicleId);
  work(data.id, job(track, vehicle, ...withTapes(data.rest ?? []))).catch((error) => {
    if (!(error instanceof TooLong)) return reportError(error);
    const refusal = `This track is ${error.message}.`;
    postMessage({ id: data.id, done: true, value: undefined, refusal } satisfies Reply);
  });
});

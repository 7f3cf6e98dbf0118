import type { Draft } from '../../formats/track-file.ts';
import type { Vehicle } from '../../sim/mode.ts';
import type { Jobs } from './jobs.ts';
import { type Reply, type Request, withTapes } from './messages.ts';

type Rest<Job extends keyof Jobs> =
  Parameters<Jobs[Job]> extends [unknown, ...infer Others] ? Others : never;

type Listener<Job extends keyof Jobs> =
  ReturnType<Jobs[Job]> extends Generator<infer Progress, infer Result>
    ? { progress?(value: Progress): void; done(value: Result): void; failed?(): void }
    : never;

/** Runs one search at a time in a Web Worker, which exists only between a first job and `close`. */
export class Searcher {
  private worker: Worker | undefined;
  private track: Draft | undefined;
  private id = 0;

  constructor(private readonly warn: (message: string) => void) {}

  /** Cancels the job before it. One that fails, or is refused, is warned of and never `done`. */
  run<Job extends keyof Jobs>(
    job: Job,
    track: Parameters<Jobs[Job]>[0],
    rest: Rest<Job>,
    listener: Listener<Job>,
  ): void {
    this.worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const id = ++this.id;
    const fail = (message: string): void => {
      // A worker that has not loaded would take the next job and never answer.
      this.close();
      this.warn(message);
      listener.failed?.();
    };
    // Only the worker's own error has a message.
    this.worker.onerror = ({ message }) =>
      fail(
        message
          ? `The lap search failed: ${message}`
          : 'The lap search could not be fetched. Check the connection, then reload.',
      );
    this.worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (data.id !== this.id) return;
      if (data.refusal) {
        fail(data.refusal);
        return;
      }
      const hear = (data.done ? listener.done : listener.progress) as
        | ((value: unknown) => void)
        | undefined;
      hear?.(withTapes(data.value));
    };
    const [vehicle, ...others] = rest as [Vehicle?, ...unknown[]];
    this.worker.postMessage({
      id,
      job,
      track: track === this.track ? undefined : track,
      vehicleId: vehicle?.id,
      rest: others,
    } satisfies Request);
    this.track = track;
  }

  cancel(): void {
    this.id++;
    this.worker?.postMessage({ id: this.id } satisfies Request);
  }

  close(): void {
    this.id++;
    this.worker?.terminate();
    this.worker = this.track = undefined;
  }
}

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { type MessagePort, Worker } from 'node:worker_threads';
import { complete } from '../ai/search/rig.ts';
import { runSweepJob, type SweepJob, type SweepPlan } from '../ai/search/sweep.ts';

/** Does a plan's jobs on every core. Each thread runs the one bundled file, which calls `serveJobs`. */
export async function sweepOnThreads(plan: SweepPlan, afterJob: () => void): Promise<void> {
  const length = Math.min(availableParallelism(), plan.progress.points.length);
  const workers = Array.from({ length }, () => new Worker(new URL(import.meta.url)));
  try {
    for (const jobs of plan.rounds()) {
      const queue = jobs.entries();
      const drain = async (worker: Worker): Promise<void> => {
        for (const [index, job] of queue) {
          worker.postMessage(job);
          const [{ drive }] = await once(worker, 'message');
          plan.record(index, job, drive);
          afterJob();
        }
      };
      await Promise.all(workers.map(drain));
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

export function serveJobs(port: MessagePort): void {
  port.on('message', (job: SweepJob) => port.postMessage({ drive: complete(runSweepJob(job)) }));
}

import { getHeapStatistics } from 'node:v8';

/** Does a few milliseconds of work, and returns how many units of it that was. */
export type Job = () => number;

const ROUNDS = 150;

/**
 * Nanoseconds for one unit of each job. The jobs take turns and each keeps its best round, so that
 * whatever else the machine is doing cannot favour one of them.
 */
export function timeInTurns(jobs: Job[]): number[] {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    jobs.forEach((job, index) => {
      const start = performance.now();
      const units = job();
      best[index] = Math.min(best[index], ((performance.now() - start) * 1e6) / units);
    });
  }
  return best;
}

/** Bytes allocated for one unit of a job that is already warm. */
export function allocationOf(job: Job): number {
  const rounds = Array.from({ length: 9 }, () => {
    globalThis.gc?.();
    const before = getHeapStatistics().used_heap_size;
    let units = 0;
    for (let repeat = 0; repeat < 4; repeat++) units += job();
    return (getHeapStatistics().used_heap_size - before) / units;
  });
  return rounds.sort((a, b) => a - b)[4];
}

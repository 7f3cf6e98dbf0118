import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import type { SweepPoint } from '../../ai/search/sweep.ts';
import { canDrive } from '../../ai/vehicles.ts';
import { trackContentHash } from '../../formats/track-file.ts';
import type { RaceControl } from '../../race/race-control.ts';
import type { Searcher } from '../search/searcher.ts';

export type SweepStatus = 'running' | 'done' | 'stopped';

interface Request {
  key: string;
  values: number[];
}

interface Result {
  key: string;
  points: SweepPoint[];
  status: SweepStatus;
}

/** The best lap found against one value. Its result is always of the current car, track and setup. */
export class BenchSweep {
  readonly request = signal<Request | undefined>();
  /** Of the work, 0 to 1. */
  readonly share = signal(0);
  readonly result = computed(() => {
    const latest = this.latest.value;
    const isCurrent = latest?.request === this.request.value && latest?.setup === this.setup.value;
    return isCurrent ? latest?.result : undefined;
  });
  private readonly latest = signal<{ request: Request; setup: string; result: Result }>();
  /** All that the times depend on, which leaves out the value that is swept. */
  private readonly setup = computed(() => {
    const { vehicle, track, garage } = this.race;
    const key = this.request.value?.key;
    const { id, parameters } = vehicle.value;
    if (!key || !(key in parameters) || !canDrive(vehicle.value)) return undefined;
    const others = Object.keys(parameters).filter((each) => each !== key);
    const values = others.map((each) => garage.tuning.value[each]);
    return [id, trackContentHash(track.value), ...values].join();
  });
  private readonly isWatched = signal(false);

  constructor(
    private readonly race: Pick<RaceControl, 'vehicle' | 'track' | 'garage'>,
    private readonly searcher: Searcher,
  ) {}

  /** Follows the setup until the function that it returns is called. */
  start(): () => void {
    const stopFollowing = effect(() => {
      const [request, setup] = [this.request.value, this.setup.value];
      if (this.result.value) return;
      // A sweep carries on behind another tab, but is not begun again for nobody to see.
      if (request && setup && this.isWatched.value) untracked(() => this.run(request, setup));
      else this.abandon();
    });
    return () => {
      stopFollowing();
      this.abandon();
    };
  }

  /** Says that the result is on show, until the function that it returns is called. */
  watch(): () => void {
    this.isWatched.value = true;
    return () => {
      this.isWatched.value = false;
    };
  }

  /** Keeps the rough times so far, until the setup changes. */
  stop(): void {
    const latest = this.latest.value;
    this.searcher.close();
    if (latest?.result.status === 'running')
      this.latest.value = { ...latest, result: { ...latest.result, status: 'stopped' } };
  }

  private abandon(): void {
    this.searcher.close();
    if (this.latest.peek()?.result.status === 'running') this.latest.value = undefined;
  }

  private run(request: Request, setup: string): void {
    const { key, values } = request;
    const before = this.latest.value;
    if (before?.request === request && before.result.status === 'stopped') return;
    const show = (points: SweepPoint[], status: SweepStatus, share: number): void =>
      batch(() => {
        const result = { key, points, status };
        this.share.value = share;
        if (JSON.stringify(result) !== JSON.stringify(this.result.value))
          this.latest.value = { request, setup, result };
      });
    show(
      values.map((value) => ({ value, time: undefined })),
      'running',
      0,
    );
    this.searcher.run(
      'sweep',
      this.race.track.value,
      [this.race.vehicle.value, this.race.garage.tuning.value, key, values],
      {
        progress: ({ points, share }) => show(points, 'running', share),
        done: (points) => show(points, 'done', 1),
        failed: () => this.stop(),
      },
    );
  }
}

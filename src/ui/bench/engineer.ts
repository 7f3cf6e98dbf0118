import { batch, computed, signal } from '@preact/signals-core';
import type { Advice, EngineerProgress } from '../../ai/search/advice.ts';
import type { TunedTape } from '../../ai/search/lap-task.ts';
import { trackContentHash } from '../../formats/track-file.ts';
import type { Best } from '../../race/bests.ts';
import { lapOfAnswer } from '../../race/found-lap.ts';
import type { RaceControl } from '../../race/race-control.ts';
import type { Searcher } from '../search/searcher.ts';

export interface Report extends Advice {
  /** The best lap found with its setup. */
  lap: Best;
  /** Both of its laps, for other searches to begin from. */
  leads: TunedTape[];
}

/** The race engineer's search and what it found, always for the current car and track. */
export class BenchEngineer {
  /** Only while it is searching. */
  readonly progress = signal<EngineerProgress | undefined>();
  readonly report = signal<Report | undefined>();
  readonly sentence = computed(() => this.describe());
  private readonly foundNoLap = signal(false);

  constructor(
    private readonly race: Pick<RaceControl, 'vehicle' | 'track' | 'garage'>,
    private readonly searcher: Searcher,
  ) {
    const subject = computed(
      () => `${race.vehicle.value.id} ${trackContentHash(race.track.value)}`,
    );
    subject.subscribe(() => this.clear());
  }

  ask(): void {
    const [track, vehicle] = [this.race.track.value, this.race.vehicle.value];
    const done = (advice: Advice | undefined): void => {
      this.stop();
      this.foundNoLap.value = !advice;
      if (!advice) return;
      const { tuning, best, stock, changes } = advice;
      const stockValues = Object.fromEntries(changes.map(({ key, from }) => [key, from]));
      this.report.value = {
        ...advice,
        lap: lapOfAnswer(best, track, vehicle, tuning),
        leads: [
          { tape: best.tape, tuning },
          { tape: stock.tape, tuning: { ...tuning, ...stockValues } },
        ],
      };
    };
    this.clear();
    this.progress.value = { share: 0, doing: 'Starting' };
    this.searcher.run('engineer', track, [vehicle, this.race.garage.tuning.value], {
      progress: (progress) => {
        this.progress.value = progress;
      },
      done: (advice) => batch(() => done(advice)),
      failed: () => this.stop(),
    });
  }

  stop(): void {
    this.searcher.close();
    this.progress.value = undefined;
  }

  private clear(): void {
    this.stop();
    this.report.value = undefined;
    this.foundNoLap.value = false;
  }

  private describe(): string {
    const [{ name }, { title, chassis }] = [this.race.track.value, this.race.vehicle.value];
    if (!chassis) return `The engineer has nothing to choose for ${title}.`;
    if (this.foundNoLap.value) return `The engineer found no way round ${name}.`;
    if (this.progress.value) return `The engineer is setting up the ${title} for ${name}…`;
    return this.report.value?.summary ?? `Which ${title} setup is fastest on ${name}?`;
  }
}

import { computed, effect, signal } from '@preact/signals-core';
import type { Comparison } from '../../ai/search/compare.ts';
import type { TunedTape } from '../../ai/search/lap-task.ts';
import { describeGain, describeStretch } from '../../ai/search/wording.ts';
import { canDrive } from '../../ai/vehicles.ts';
import type { Best } from '../../race/bests.ts';
import { lapOfAnswer } from '../../race/found-lap.ts';
import { isOfTuning } from '../../race/lap-trace.ts';
import type { RaceControl } from '../../race/race-control.ts';
import type { TuningHistory } from '../../race/tuning-history.ts';
import type { Vehicle } from '../../sim/mode.ts';
import type { Track } from '../../sim/track.ts';
import { changedKeys, stockTuning } from '../../sim/tuning.ts';
import type { Searcher } from '../search/searcher.ts';

export type Baseline = 'stock' | 'spare';

/** The best lap found for the car as it is tuned now, against a baseline. It follows the sliders. */
export class BenchAnswer {
  readonly baseline = signal<Baseline>('stock');
  readonly comparison = signal<Comparison>({ share: 0 });
  private readonly status = signal<'searching' | 'done' | 'failed'>('searching');
  readonly isDone = computed(() => this.status.value !== 'searching');
  /** Stays until the next has come, so that the line on the ground does not flicker. */
  readonly line = signal<Best | undefined>();
  /** The same lap, but only while it is of the setup on the car. */
  readonly lap = computed(() => {
    const lap = this.line.value;
    return lap && isOfTuning(lap, this.race.garage.tuning.value) ? lap : undefined;
  });
  readonly baseTuning = computed(() =>
    this.baseline.value === 'stock'
      ? stockTuning(this.race.vehicle.value.parameters)
      : this.history.spare.value.tuning,
  );
  readonly sentence = computed(() => this.describe());
  private starts: { track?: Track; vehicle?: Vehicle; leads: TunedTape[] } = { leads: [] };

  constructor(
    private readonly race: Pick<RaceControl, 'vehicle' | 'track' | 'garage'>,
    private readonly history: TuningHistory,
    private readonly searcher: Searcher,
    /** Laps that another search has found for this car and track. */
    private readonly known: () => TunedTape[],
  ) {}

  /** Searches until the function that it returns is called. */
  start(): () => void {
    const { race, searcher } = this;
    const stop = effect(() => {
      const [track, vehicle] = [race.track.value, race.vehicle.value];
      const tuning = race.garage.tuning.value;
      const baseTuning = this.baseTuning.value;
      if (this.starts.track !== track || this.starts.vehicle !== vehicle) {
        this.starts = { track, vehicle, leads: [] };
        this.line.value = undefined;
      }
      this.comparison.value = { share: 0 };
      this.status.value = 'searching';
      if (!canDrive(vehicle)) return searcher.cancel();
      let shown: number | undefined;
      const hear = (comparison: Comparison): void => {
        const { base, tuned } = comparison;
        this.comparison.value = comparison;
        if (!tuned || tuned.time === shown) return;
        shown = tuned.time;
        this.starts.leads = [{ tape: tuned.tape, tuning }];
        if (base) this.starts.leads.push({ tape: base.tape, tuning: baseTuning });
        this.line.value = lapOfAnswer(tuned, track, vehicle, tuning);
      };
      const known = this.known().filter((lead) =>
        [baseTuning, tuning].some((each) => changedKeys(each, lead.tuning).length === 0),
      );
      const leads = [...this.starts.leads, ...known];
      searcher.run('compare', track, [vehicle, baseTuning, tuning, leads], {
        progress: hear,
        done: (comparison) => {
          hear(comparison);
          if (!comparison.tuned) this.line.value = undefined;
          this.status.value = 'done';
        },
        failed: () => {
          this.status.value = 'failed';
        },
      });
    });
    return () => {
      stop();
      searcher.close();
    };
  }

  private describe(): string {
    const { race, history } = this;
    const { tuned, verdict } = this.comparison.value;
    if (!canDrive(race.vehicle.value)) return 'The lap search is for grip racing.';
    if (this.status.value === 'failed') return 'The lap search could not finish.';
    if (!tuned)
      return this.isDone.value ? 'No lap found with this setup.' : 'Searching for the best lap…';
    const found = `Best lap found ${tuned.time.toFixed(2)} s`;
    const base = this.baseline.value === 'stock' ? 'stock' : `setup ${history.spare.value.slot}`;
    if (changedKeys(this.baseTuning.value, race.garage.tuning.value).length === 0) {
      return `${found}. Move a slider to see what it does.`;
    }
    if (!verdict) return this.isDone.value ? `${found}; none found for ${base}` : found;
    if (!verdict.isMeasurable) return `${found}, no measurable change from ${base}`;
    const size = describeGain(Math.abs(verdict.delta));
    const [way, outcome] = verdict.delta < 0 ? ['faster', 'gained'] : ['slower', 'lost'];
    const where = describeStretch(verdict.gate, verdict.gate + 1, tuned.splits.length);
    return `${found}, ${size} ${way} than ${base}, ${outcome} most ${where}`;
  }
}

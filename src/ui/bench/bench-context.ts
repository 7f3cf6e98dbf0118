import type { ReadonlySignal, Signal } from '@preact/signals';
import type { NamedSetup } from '../../formats/setup-file.ts';
import type { KeyJob } from '../../input/bindings.ts';
import type { Best } from '../../race/bests.ts';
import type { RaceControl } from '../../race/race-control.ts';
import type { Showing } from '../../race/showing.ts';
import type { TuningHistory } from '../../race/tuning-history.ts';
import type { Dialogs } from '../kit/dialogs.tsx';
import type { FrameHooks } from '../kit/frame-hooks.ts';

/** What the bench takes from the page. */
export interface BenchContext {
  race: RaceControl;
  showing: ReadonlySignal<Showing>;
  history: TuningHistory;
  dialogs: Dialogs;
  frameHooks: FrameHooks;
  /** The best lap of the last drive that was opened from a link or a file. */
  sharedLap: ReadonlySignal<Best | undefined>;
  /** Takes the lap whose line the bench wants on the ground. */
  line: Signal<Best | undefined>;
  keyName(job: KeyJob): string;
  swapSetups(): void;
  /** As the player's own, in one step that can be undone. */
  putOnCar(setup: NamedSetup): void;
}

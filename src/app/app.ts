import type { ReadonlySignal, Signal } from '@preact/signals-core';
import type { Pad } from '../input/pad.ts';
import type { Best } from '../race/bests.ts';
import type { Game } from '../race/game.ts';
import type { TuningHistory } from '../race/tuning-history.ts';
import type { CameraKind } from '../render/stage.ts';
import type { Settings } from '../storage/settings.ts';
import type { Presentation } from '../ui/hud/presentation.ts';
import type { FrameHooks } from '../ui/kit/frame-hooks.ts';
import type { Notices } from '../ui/kit/notices.ts';

/** What every part of the page can reach. */
export interface App {
  game: Game;
  /** Of the mode on the screen; undefined while it is being fetched. */
  presentation: ReadonlySignal<Presentation | undefined>;
  /** One for each player that there can be. */
  pads: readonly Pad[];
  camera: Signal<CameraKind>;
  showsLine: Signal<boolean>;
  /** The best lap of the last drive that was opened from a link or a file. */
  sharedLap: Signal<Best | undefined>;
  /** My tracks, once they have been read. */
  ownTracks: Signal<readonly { id: string; name: string }[]>;
  /** Set while the editor is open; its draft has an id once it has been saved. */
  editing: Signal<{ id?: string } | undefined>;
  setups: TuningHistory;
  frameHooks: FrameHooks;
  settings: Settings;
  notices: Notices;
}

export function swapCamera({ camera }: App): void {
  camera.value = camera.value === 'chase' ? 'top' : 'chase';
}

export function swapSetups({ setups, notices }: App): void {
  const slot = setups.swap();
  notices.flash(
    slot ? `Scenario ${slot} is on the car.` : 'Leave the borrowed setup to swap your own.',
  );
}

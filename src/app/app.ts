import type { ReadonlySignal, Signal } from '@preact/signals-core';
import type { Devices } from '../input/devices.ts';
import type { Best } from '../race/bests.ts';
import type { RaceControl } from '../race/race-control.ts';
import type { TuningHistory } from '../race/tuning-history.ts';
import type { SettingStore } from '../storage/setting-store.ts';
import type { Settings } from '../storage/settings.ts';
import type { Presentation } from '../ui/hud/presentation.ts';
import type { Dialogs } from '../ui/kit/dialogs.tsx';
import type { FrameHooks } from '../ui/kit/frame-hooks.ts';
import type { Notices } from '../ui/kit/notices.tsx';
import type { OwnTrackList } from './own-track-list.ts';
import type { Screens } from './screens.ts';

/** The long-lived parts of the page. */
export interface App {
  race: RaceControl;
  screens: Screens;
  history: TuningHistory;
  devices: Devices;
  settings: Settings;
  settingStore: SettingStore;
  dialogs: Dialogs;
  notices: Notices;
  frameHooks: FrameHooks;
  ownTracks: OwnTrackList;
  /** The time trial that a first visit opens is still on. */
  isFirstLap: ReadonlySignal<boolean>;
  isPanelOpen: Signal<boolean>;
  /** Of the game on the screen; undefined while it is being fetched. */
  presentation: ReadonlySignal<Presentation | undefined>;
  /** The best lap of the last drive that was opened from a link or a file. */
  sharedLap: Signal<Best | undefined>;
  /** The bench's answer, which takes the place of the racing line while the bench is open. */
  benchLine: Signal<Best | undefined>;
}

/** Only this folder knows the app, and each module here names the parts that it uses. */
export type Parts<Name extends keyof App> = Pick<App, Name>;

import { signal } from '@preact/signals-core';
import { Devices } from '../input/devices.ts';
import { Records } from '../race/bests.ts';
import { RaceControl } from '../race/race-control.ts';
import { TuningHistory } from '../race/tuning-history.ts';
import { recordTable } from '../storage/record-store.ts';
import { SettingStore } from '../storage/setting-store.ts';
import { declareSettings } from '../storage/settings.ts';
import { Dialogs } from '../ui/kit/dialogs.tsx';
import { FrameHooks } from '../ui/kit/frame-hooks.ts';
import { Notices } from '../ui/kit/notices.tsx';
import { isBare, readAddress, withRemembered } from './address.ts';
import type { App, Parts } from './app.ts';
import { startFirstLap } from './first-lap.ts';
import { backups } from './on-demand.ts';
import { OwnTrackList } from './own-track-list.ts';
import { presentationOf } from './presentations.ts';
import { Screens } from './screens.ts';
import { reportStorage } from './storage-notices.ts';

/** Other tabs' choices are taken up at once, but a drive that is under way keeps its car. */
function followOtherTabs({
  race,
  settingStore,
  history,
}: Parts<'race' | 'settingStore' | 'history'>): void {
  const refresh = (): void =>
    history.followOtherTab(() => settingStore.refresh(race.session.peek().hasStarted));
  addEventListener('storage', refresh);
  race.session.subscribe(refresh);
}

/** The game as the address and the stored settings have it. */
export function createApp(): App {
  const notices = new Notices();
  const dialogs = new Dialogs(notices);
  const settingStore: SettingStore = new SettingStore(
    reportStorage(notices, async () => (await backups()).exportBackup({ settingStore })),
  );
  const address = readAddress(notices);
  const settings = declareSettings(settingStore, address.camera);
  const devices = new Devices(settings);
  const race: RaceControl = new RaceControl(withRemembered(address.selection, settings), {
    ...settings,
    seats: devices.seats.map(
      ({ pad }) =>
        (world, car) =>
          world.vehicles[car].chassis
            ? pad.readWithHandbrake()
            : (presentation.value?.read?.(pad) ?? pad.readHeld()),
    ),
    records: new Records(recordTable),
    now: () => performance.now(),
    newSeed: () => address.seed ?? Math.floor(Math.random() * 2 ** 30),
  });
  const screens = new Screens(race, dialogs.isOpen);
  const presentation = presentationOf(() => screens.showing.value);
  const history = new TuningHistory(race.garage, settings.spares);
  followOtherTabs({ race, settingStore, history });
  // A phone may close a hidden page without another word.
  document.addEventListener('visibilitychange', () => document.hidden && race.settleCup());
  addEventListener('pagehide', () => race.settleCup());
  return {
    race,
    screens,
    history,
    devices,
    settings,
    settingStore,
    dialogs,
    notices,
    presentation,
    frameHooks: new FrameHooks(),
    ownTracks: new OwnTrackList(race.track),
    isFirstLap: isBare() ? startFirstLap(race) : signal(false),
    isPanelOpen: signal(false),
    sharedLap: signal(),
    benchLine: signal(),
  };
}

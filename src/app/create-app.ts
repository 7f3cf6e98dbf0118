import { signal } from '@preact/signals-core';
import { flag, oneOf, parse } from '../formats/schema.ts';
import { parseTuning } from '../formats/tuning-file.ts';
import { MODES } from '../games/modes.ts';
import { Pad } from '../input/pad.ts';
import { Records } from '../race/bests.ts';
import { Game } from '../race/game.ts';
import { TuningHistory } from '../race/tuning-history.ts';
import { CAMERAS } from '../render/stage.ts';
import { stockTuning } from '../sim/tuning.ts';
import { recordTable } from '../storage/record-store.ts';
import { Settings } from '../storage/settings.ts';
import { FrameHooks } from '../ui/kit/frame-hooks.ts';
import { Notices } from '../ui/kit/notices.ts';
import { readAddress } from './address.ts';
import type { App } from './app.ts';
import { library } from './on-demand.ts';
import { presentationOf } from './presentations.ts';
import { reportStorage } from './storage-notices.ts';

/** Other tabs' choices are taken up at once, but a drive that is under way keeps its car. */
function followOtherTabs({ game, settings, setups }: App): void {
  const refresh = (isHeld?: (name: string) => boolean): void =>
    setups.followOtherTab(() => settings.refresh(isHeld));
  addEventListener('storage', () =>
    refresh((name) => game.session.peek().hasStarted && /^(tuning|spare)\./.test(name)),
  );
  game.session.subscribe(() => refresh());
}

/** The game as the address and the stored settings have it. */
export function createApp(): App {
  const pads = [new Pad(), new Pad()];
  const notices = new Notices();
  const settings = new Settings(
    reportStorage(notices, async () => (await library()).exportBackup(app)),
  );
  const address = readAddress(notices);
  const tunings = MODES.map(({ id, parameters }) => [
    id,
    settings.signal(`tuning.${id}`, stockTuning(parameters), (data) =>
      parseTuning(data, parameters),
    ),
  ]);
  const game = new Game(address.choice, {
    players: pads.map((pad) => () => app.presentation.value?.read?.(pad) ?? pad.readHeld()),
    records: new Records(recordTable),
    tunings: Object.fromEntries(tunings),
    showsGhost: settings.signal('ghost', true, (data) => parse(flag, data)),
    now: () => performance.now(),
    newSeed: () => address.seed ?? Math.floor(Math.random() * 2 ** 30),
  });
  const camera = settings.signal(
    'camera',
    'chase',
    (data) => parse(oneOf(CAMERAS), data),
    address.camera,
  );
  const presentation = presentationOf(() => game.showing.value.world.mode);
  const app: App = {
    game,
    presentation,
    pads,
    camera,
    showsLine: settings.signal('line', false, (data) => parse(flag, data)),
    sharedLap: signal(),
    ownTracks: signal([]),
    editing: signal(),
    setups: new TuningHistory(game, settings),
    frameHooks: new FrameHooks(),
    settings,
    notices,
  };
  followOtherTabs(app);
  return app;
}

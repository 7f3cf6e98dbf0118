import { effect } from '@preact/signals-core';
import type GUI from 'lil-gui';
import type { Controller } from 'lil-gui';
import { LEVELS, type LevelName } from '../../ai/levels.ts';
import { canDrive } from '../../ai/vehicles.ts';
import { RATES } from '../../race/clock.ts';
import type { RaceControl } from '../../race/race-control.ts';
import type { Settings } from '../../storage/settings.ts';
import { capitalised } from '../kit/format.ts';
import { bind, bindSignal } from './gui.ts';

export interface Choices {
  race: RaceControl;
  settings: Pick<Settings, 'camera' | 'showsGhost' | 'showsLine'>;
}

/** The autopilot's, where there are no rivals to take it from. */
function addLevel(gui: GUI, race: RaceControl): Controller {
  const chosen = (): string => {
    const { level, isMatched } = race.selection.value;
    return isMatched || typeof level === 'number' ? 'Custom' : level;
  };
  const choose = (level: string): void =>
    race.choose({ level: level as LevelName, isMatched: false });
  const names = Object.fromEntries(LEVELS.map((name) => [capitalised(name), name]));
  return bind(gui, 'Level', chosen, choose, names);
}

/** The panel's rows above the setup: how the drive is shown, and its aids. */
export function addChoices(gui: GUI, { race, settings }: Choices): void {
  bindSignal(gui, 'Camera', settings.camera, { Chase: 'chase', Top: 'top' });
  const rates = Object.fromEntries(RATES.map((rate) => [`${rate}×`, rate]));
  const speed = bindSignal(gui, 'Game speed', race.rate, rates);
  const ghost = bindSignal(gui, 'Ghost', settings.showsGhost);
  const line = bindSignal(gui, 'Racing line', settings.showsLine);
  const autopilot = bindSignal(gui, 'Autopilot', race.autopilot);
  const level = addLevel(gui, race);
  effect(() => {
    const { mode, vehicle, play } = race.selection.value;
    const { canPause } = race.session.value;
    speed.show(canPause);
    ghost.show(!play.hasRivals && mode.lapsAnyTrack === true);
    line.show(canDrive(vehicle));
    autopilot.show(canDrive(vehicle) && canPause);
    level.show(race.autopilot.value && !play.hasRivals && !race.fixture.value);
  });
}

import { effect } from '@preact/signals-core';
import type GUI from 'lil-gui';
import { LEVELS } from '../drivers/levels.ts';
import { builtInOf, tracksOf } from '../formats/built-in-tracks.ts';
import { LIMITS } from '../formats/limits.ts';
import { type Choice, isRace } from '../play/choice.ts';
import { RATES } from '../play/clock.ts';
import type { Track } from '../sim/track.ts';
import type { App } from './app.ts';
import { capitalised } from './format.ts';
import { bind, bindSignal } from './gui.ts';

/** The panel's rows above the setup: what is driven, and how it is shown. */
export function addChoices(gui: GUI, { game, camera, showsLine, ownTracks }: App): void {
  const choice = <Key extends keyof Choice>(label: string, key: Key, options: object) =>
    bind(
      gui,
      label,
      () => game.choice.value[key],
      (value) => game.choose({ [key]: value }),
      options,
    );

  const track = choice('Track', 'track', {});
  effect(() => {
    // A track from a file or a link is listed for as long as it is driven.
    const builtIns = tracksOf(game.mode.value);
    const tracks = new Set([
      ...builtIns.map((builtIn) => builtIn.track),
      ...ownTracks.value.map((own) => own.track),
      game.track.value,
    ]);
    track.show(game.mode.value.lapsAnyTrack === true);
    const label = (each: Track, at: number): string =>
      builtInOf(each, builtIns) ? each.name : `${each.name} (own ${at - builtIns.length + 1})`;
    track.options(Object.fromEntries([...tracks].map((each, at) => [label(each, at), each])));
  });
  bindSignal(gui, 'Camera', camera, { Chase: 'chase', Top: 'top' });
  bindSignal(
    gui,
    'Game speed',
    game.rate,
    Object.fromEntries(RATES.map((rate) => [`${rate}×`, rate])),
  );
  const rivals = choice('Rivals', 'rivals', [...Array(LIMITS.cars).keys()]);
  const level = choice(
    'Level',
    'level',
    Object.fromEntries(LEVELS.map((each) => [capitalised(each), each])),
  );
  const ghost = bindSignal(gui, 'Ghost', game.around.showsGhost);
  const line = bindSignal(gui, 'Racing line', showsLine);
  const autopilot = bindSignal(gui, 'Autopilot', game.autopilot);
  effect(() => {
    const hasRivals = isRace(game.choice.value);
    rivals.show(hasRivals);
    ghost.show(!hasRivals && game.mode.value.lapsAnyTrack === true);
    line.show(game.mode.value.hasRivals === true);
    autopilot.show(game.mode.value.hasRivals === true);
    level.show(hasRivals || game.autopilot.value);
  });
}

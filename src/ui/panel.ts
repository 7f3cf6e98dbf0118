import { effect, untracked } from '@preact/signals-core';
import GUI from 'lil-gui';
import { LEVELS } from '../drivers/levels.ts';
import { builtInOf, tracksOf } from '../formats/built-in-tracks.ts';
import { LIMITS } from '../formats/limits.ts';
import { type Choice, isRace } from '../play/choice.ts';
import { RATES } from '../play/clock.ts';
import type { Track } from '../sim/track.ts';
import type { App } from './app.ts';
import { button } from './dom.ts';
import { capitalised } from './format.ts';
import { bind, bindSignal } from './gui.ts';
import { addTuningFolder } from './tuning-folder.ts';

function addChoices(gui: GUI, { game, camera, showsLine, ownTracks }: App): void {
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

/** Docks the panel in large windows and folds it away in small ones; returns the button for it. */
function dock(gui: GUI, container: HTMLElement): HTMLElement {
  const toggle = button('Tuning', () => gui.open(container.hidden === true), { class: 'quiet' });
  const follow = (): void => {
    container.hidden = gui._closed;
    toggle.setAttribute('aria-expanded', String(!gui._closed));
  };
  gui.onOpenClose(follow);
  const roomy = matchMedia('(min-width: 900px) and (min-height: 600px)');
  roomy.addEventListener('change', () => gui.open(roomy.matches));
  gui.open(roomy.matches);
  follow();
  return toggle;
}

/** Returns the button that shows and hides the panel. */
export function createPanel(container: HTMLElement, app: App): HTMLElement {
  const gui = new GUI({ container, title: 'Tuning' });
  // The button in the bar does the title's job.
  gui.$title.hidden = true;
  addChoices(gui, app);
  effect(() => {
    const mode = app.game.mode.value;
    const folder = untracked(() => addTuningFolder(gui, app.game, mode));
    return () => folder.destroy();
  });
  return dock(gui, container);
}

import { effect, untracked } from '@preact/signals-core';
import GUI from 'lil-gui';
import type { App } from '../../app/app.ts';
import { addChoices } from './panel-choices.ts';
import { dock } from './panel-dock.ts';
import { addTuningFolder } from './tuning-folder.ts';

/** Returns the button that shows and hides the panel. */
export function createPanel(container: HTMLElement, app: App): HTMLElement {
  const gui = new GUI({ container, title: 'Tuning' });
  // The button in the bar does the title's job.
  gui.$title.hidden = true;
  addChoices(gui, app);
  effect(() => {
    const mode = app.game.mode.value;
    const folder = untracked(() => addTuningFolder(gui, app, mode));
    return () => folder.destroy();
  });
  return dock(gui, container);
}

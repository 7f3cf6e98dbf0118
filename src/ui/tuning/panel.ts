import { computed, effect, type Signal, signal, untracked } from '@preact/signals-core';
import GUI from 'lil-gui';
import type { TuningHistory } from '../../race/tuning-history.ts';
import { addChoices, type Choices } from './panel-choices.ts';
import { addTuningFolder } from './tuning-folder.ts';

/** Docked in large windows, and folded away in small ones and for a race or a fixture. */
export function createPanel(
  container: HTMLElement,
  isOpen: Signal<boolean>,
  choices: Choices,
  history: TuningHistory,
  askEngineer: () => void,
): void {
  const gui = new GUI({ container, title: 'Tuning' });
  const { garage, selection, fixture } = choices.race;
  // The button in the bar does the title's job.
  gui.$title.hidden = true;
  const roomy = matchMedia('(min-width: 900px) and (min-height: 600px)');
  const isRoomy = signal(roomy.matches);
  const isDocked = computed(
    () =>
      isRoomy.value &&
      (fixture.value ? fixture.value.showsPanel === true : !selection.value.play.hasRivals),
  );
  const ask = (): void => {
    // On a phone the bench needs all of the drawer that the two share.
    isOpen.value = roomy.matches;
    askEngineer();
  };
  addChoices(gui, choices);
  effect(() => {
    const vehicle = garage.vehicle.value;
    const folder = untracked(() => addTuningFolder(gui, garage, history, vehicle, ask));
    return () => folder.destroy();
  });
  roomy.addEventListener('change', () => {
    isRoomy.value = roomy.matches;
  });
  isDocked.subscribe((docked) => {
    isOpen.value = docked;
  });
  effect(() => {
    container.hidden = !isOpen.value;
  });
}

import { effect, type ReadonlySignal } from '@preact/signals-core';
import type { Game } from '../../play/game.ts';
import type { CameraKind } from '../../view/stage.ts';
import { fill, h } from '../dom.ts';
import type { Presentation } from '../presentation.ts';
import { describeSetup } from '../setup-name.ts';
import type { Subject, Widget } from './widget.ts';

const GENERAL_KEYS: Presentation['keys'] = [
  ['R', 'Restart'],
  ['C', 'Camera'],
  ['1 2 3', 'Track'],
  ['P Esc', 'Pause'],
];

/** The column of readouts, and the marks over the picture. */
export class Hud {
  private widgets: Widget[] = [];
  private readonly readouts = h('div', { class: 'readouts' });
  private readonly keys = h('dl', { class: 'keys', 'aria-label': 'Keys' });

  constructor(
    column: HTMLElement,
    private readonly overlay: HTMLElement,
    game: Game,
    camera: ReadonlySignal<CameraKind>,
  ) {
    const title = h('h2', { 'data-hud': 'track' });
    const cameraName = h('span', { 'data-hud': 'camera' });
    const setup = h('span', { 'data-hud': 'setup' });
    const header = h('header', {}, title, h('p', {}, setup, h('span', {}, cameraName, ' view')));
    fill(column, header, this.readouts, this.keys);
    effect(() => {
      title.textContent = game.track.value.name;
      cameraName.textContent = overlay.dataset.camera = camera.value;
      const { name, isStock } = describeSetup(game.mode, game.tuning.value);
      setup.textContent = name;
      setup.className = isStock ? 'badge' : 'badge tuned';
    });
  }

  /** Builds the widgets for a new drive. */
  show(presentation: Presentation, subject: Subject): void {
    const readouts = presentation.readouts.map((build) => build(subject));
    const overlays = presentation.overlays.map((build) => build(subject));
    fill(this.readouts, ...readouts.map((widget) => widget.element));
    fill(this.overlay, ...overlays.map((widget) => widget.element));
    const rows = [...presentation.keys, ...GENERAL_KEYS].map(([keys, does]) =>
      h(
        'div',
        {},
        h('dt', {}, ...keys.split(' ').map((key) => h('kbd', {}, key))),
        h('dd', {}, does),
      ),
    );
    fill(this.keys, ...rows);
    this.widgets = [...readouts, ...overlays];
  }

  update(): void {
    for (const widget of this.widgets) widget.update();
  }
}

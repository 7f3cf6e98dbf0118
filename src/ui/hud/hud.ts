import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import type { Devices } from '../../input/devices.ts';
import type { RaceEvent } from '../../race/events.ts';
import { hasGarage } from '../../race/line-up.ts';
import type { Showing } from '../../race/showing.ts';
import type { Vehicle } from '../../sim/mode.ts';
import { howToDrive } from '../kit/car-words.ts';
import { fill, h, onChange } from '../kit/dom.ts';
import { describeCar, describeSetup } from '../kit/setup-name.ts';
import { CUSTOM_BADGE, isMarked } from '../kit/track-identity.tsx';
import { timeLimit } from './callouts.ts';
import { drivingHints, type Hint, replayHints, shortcutHints, unpausedHints } from './hints.ts';
import type { Presentation } from './presentation.ts';
import { paintChip } from './standings.ts';
import { countdown, keyCaps, startHint } from './start-signs.ts';
import { buildAll, type Subject, type Widget, type WidgetBuilder } from './widget.ts';

/**
 * Seconds between updates of the column: 15 a second on a 30 or 60 Hz screen. Figures cannot be
 * read any faster, and each update has the browser lay the column out and paint it again.
 */
const COLUMN_INTERVAL = 0.062;

/** The column of readouts, and the marks over the picture. */
export class Hud {
  /** One for each subject, to be laid over its part of the picture. */
  panes: HTMLElement[] = [];
  private overlayWidgets: Widget[] = [];
  private columnWidgets: Widget[] = [];
  /** Seconds since the column was updated. */
  private columnAge = Infinity;
  private readonly readouts = h('div', { class: 'readouts' });
  private readonly keys = h('dl', { class: 'keys', 'aria-label': 'Keys' });
  private readonly listKeys = onChange((hints: Hint[]) => {
    const rows = hints.map(([caps, does]) =>
      h('div', {}, h('dt', {}, ...keyCaps(caps)), h('dd', {}, does)),
    );
    fill(this.keys, ...rows);
  });

  constructor(
    private readonly column: HTMLElement,
    private readonly overlay: HTMLElement,
    private readonly devices: Devices,
    showing: ReadonlySignal<Showing>,
    camera: ReadonlySignal<string>,
  ) {
    const title = h('h2', { 'data-hud': 'track' });
    const cameraName = h('span', { 'data-hud': 'camera' });
    const car = h('span', { 'data-hud': 'car' });
    const setup = h('span', { 'data-hud': 'setup' });
    const badge = h('span', CUSTOM_BADGE, 'custom');
    const header = h(
      'header',
      {},
      h('div', { class: 'track-title' }, title, badge),
      h('p', {}, car, setup, h('span', { class: 'camera' }, cameraName)),
    );
    fill(column, header, this.readouts, this.keys);
    // A style sheet cannot join a media query and a selector with "or".
    const short = matchMedia('(max-height: 640px)');
    const markShort = (): boolean => document.body.toggleAttribute('data-short', short.matches);
    short.addEventListener('change', markShort);
    markShort();
    effect(() => {
      const { mode, vehicles, tunings, sharesTuning, course } = showing.value.world;
      const [followed] = showing.value.followed.value;
      const tuning = sharesTuning[followed] ? showing.value.tuning.value : tunings[followed];
      const { name, isStock } = describeSetup(vehicles[followed], tuning);
      car.textContent = vehicles[followed].title;
      car.hidden = !hasGarage(mode);
      title.textContent = course.track.name;
      badge.hidden = !isMarked(course.track);
      cameraName.textContent = overlay.dataset.camera = camera.value;
      setup.textContent = name;
      setup.className = isStock ? 'badge' : 'badge tuned';
    });
  }

  /** Builds the widgets for a new drive, with one subject for each player. */
  show(presentation: Presentation, subjects: readonly Subject[]): void {
    const [first] = subjects;
    const duo = subjects.length > 1 ? presentation.duo : undefined;
    const { live, pad } = first;
    const { world, frame, names } = first.showing;
    const vehicles = subjects.map(({ index }) => world.vehicles[index]);
    const driving = computed(() => drivingHints(this.devices, presentation, vehicles));
    this.overlayWidgets = [];
    this.columnWidgets = [];
    this.columnAge = Infinity;
    const inColumn = adderTo(this.columnWidgets);
    const inOverlay = adderTo(this.overlayWidgets);
    this.column.dataset.mode = world.mode.id;

    const playerBlock = (subject: Subject): HTMLElement => {
      const { index } = subject;
      // The header names the first player's car.
      const car =
        !world.sharesTuning[index] && describeCar(world.vehicles[index], world.tunings[index]);
      const name = h(
        'h3',
        {},
        paintChip(frame.paints[index]),
        names[index],
        car && h('small', { class: 'car-kind' }, car),
      );
      return h('div', { class: 'block compact' }, name, ...inColumn(duo?.each ?? [], subject));
    };
    const column = inColumn(duo?.shared ?? presentation.readouts, first);
    fill(this.readouts, ...(duo ? subjects.map(playerBlock) : []), ...column);

    this.panes = subjects.map((subject) =>
      h('div', { class: 'pane' }, ...inOverlay([...presentation.overlays, timeLimit], subject)),
    );
    const signs = live && [
      () => pad && withCarHints(startHint(live, driving, presentation.howToPlay), vehicles),
      () => countdown(live.session),
    ];
    fill(this.overlay, ...this.panes, ...inOverlay(signs ?? [], first));

    const hasTracks = world.mode.lapsAnyTrack === true;
    const hints = computed(() => {
      const { devices } = this;
      if (!live) return replayHints(devices);
      return [
        ...(pad ? driving.value : []),
        ...(live.session.canPause ? shortcutHints(devices, hasTracks) : unpausedHints(devices)),
      ];
    });
    this.columnWidgets.push({ element: this.keys, update: () => this.listKeys(hints.value) });
  }

  hear(event: RaceEvent): void {
    for (const widget of this.overlayWidgets) widget.hear?.(event);
  }

  /** Takes the seconds of play since the last frame. With none, as in a pause, all is up to date at once. */
  update(seconds: number): void {
    for (const widget of this.overlayWidgets) widget.update();
    this.columnAge += seconds;
    if (seconds > 0 && this.columnAge < COLUMN_INTERVAL) return;
    this.columnAge = 0;
    for (const widget of this.columnWidgets) widget.update();
  }
}

/** Classic is driven as the game's own hint says. */
function withCarHints(hint: Widget, vehicles: readonly Vehicle[]): Widget {
  for (const vehicle of new Set(vehicles)) {
    if (!vehicle.chassis) continue;
    hint.element.append(
      h('p', { class: 'car-hint' }, h('b', {}, `${vehicle.title}. `), howToDrive(vehicle)),
    );
  }
  return hint;
}

/** Returns a function that builds widgets, keeps them in `list` and gives their elements. */
function adderTo(
  list: Widget[],
): (builders: readonly WidgetBuilder[], subject: Subject) => HTMLElement[] {
  return (builders, subject) => {
    const widgets = buildAll(builders, subject);
    list.push(...widgets);
    return widgets.map((widget) => widget.element);
  };
}

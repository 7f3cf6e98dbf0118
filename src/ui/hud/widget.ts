import type { ReadonlySignal } from '@preact/signals-core';
import type { Pad } from '../../input/pad.ts';
import type { RaceEvent } from '../../race/events.ts';
import type { GateWatch } from '../../race/gate-watch.ts';
import type { LapJudge } from '../../race/lap-judge.ts';
import type { RaceControl } from '../../race/race-control.ts';
import type { Session } from '../../race/session.ts';
import type { Showing } from '../../race/showing.ts';
import type { Car } from '../../sim/car.ts';
import type { Point } from '../../sim/geometry.ts';
import type { SpeedUnit } from '../../storage/settings.ts';
import { h, onChange, textWriter } from '../kit/dom.ts';
import type { Answer } from '../kit/notices.tsx';

/** What a drive is for, where it has a set task. */
export interface Briefing {
  title: string;
  brief: string;
  /** The way back to where it was chosen. */
  home?: Answer;
}

/** What a widget can see of a live race, and do to it. */
export interface Live extends Pick<RaceControl, 'challenger' | 'ghostRace' | 'medals' | 'garage'> {
  session: Session;
  briefing(): Briefing | undefined;
  /** False in a pause, and once there is a result. */
  isDriving(): boolean;
  resume(): void;
  restart(): void;
}

/** The car that a widget reports on. */
export interface Subject {
  showing: Showing;
  index: number;
  speedUnit: ReadonlySignal<SpeedUnit>;
  /** Not in a replay. */
  live?: Live;
  /** These three are only for a player's car in a live drive. */
  judge?: LapJudge;
  watch?: GateWatch;
  pad?: Pad;
  /** CSS pixels in this car's part of the picture; the answer is overwritten by the next call. */
  project(x: number, y: number): Point;
  /** Radians clockwise from screen-up, from the car to a point on the ground. */
  bearing(x: number, y: number): number;
}

export interface Widget {
  element: HTMLElement;
  /** Called many times a second, so it touches the page only where something has changed. */
  update(): void;
  hear?(event: RaceEvent): void;
}

/** Called anew for each drive; it returns nothing if it has nothing to say about that drive. */
export type WidgetBuilder = (subject: Subject) => Widget | undefined;

export function buildAll(builders: readonly WidgetBuilder[], subject: Subject): Widget[] {
  return builders.flatMap((build) => build(subject) ?? []);
}

export function when(applies: (subject: Subject) => boolean, build: WidgetBuilder): WidgetBuilder {
  return (subject) => (applies(subject) ? build(subject) : undefined);
}

export function isAlone({ showing }: Subject): boolean {
  return showing.names.length === 1;
}

export function isOwn({ showing }: Subject, car: number): boolean {
  return showing.followed.peek().includes(car);
}

/** As it is timed. */
export function carOf<C extends Car = Car>({ showing, index }: Subject): C {
  return showing.world.state.cars[index] as C;
}

/** As it is drawn, which online is ahead of what has been timed. */
export function drawnCarOf({ showing, index }: Subject): Car {
  return showing.frame.world.state.cars[index];
}

export interface Readout {
  /** Its `data-hud` mark. */
  id: string;
  label: string | ((subject: Subject) => string);
  unit?: string | ((subject: Subject) => string);
  /** `hero` is large, `half` shares a line with another, and `row` is a line of a table. */
  size: 'hero' | 'half' | 'row';
  value(subject: Subject): string;
  /** A bar under the value, from 0 to 1. */
  meter?(subject: Subject): number;
  /** A class for the value, such as `gain`. */
  tone?(subject: Subject): string;
}

export function readout({ id, label, unit, size, value, meter, tone }: Readout): WidgetBuilder {
  return (subject) => {
    const name = h('span', { class: 'label' });
    const figure = h('span', { 'data-hud': id });
    const small = h('small');
    const bar = meter && h('i');
    const element = h(
      'div',
      { class: `readout ${size}` },
      name,
      h('span', { class: 'value' }, figure, unit && small),
      bar && h('span', { class: 'meter' }, bar),
    );
    const writeLabel = textWriter(name);
    const writeValue = textWriter(figure);
    const writeUnit = textWriter(small);
    const writeMeter = onChange((percent: number) => {
      bar?.style.setProperty('width', `${percent}%`);
    });
    const writeTone = onChange((className: string) => {
      figure.className = className;
    });
    const update = (): void => {
      if (tone) writeTone(tone(subject));
      writeLabel(typeof label === 'string' ? label : label(subject));
      if (unit) writeUnit(typeof unit === 'string' ? unit : unit(subject));
      writeValue(value(subject));
      if (meter) writeMeter(Math.round(100 * Math.min(1, meter(subject))));
    };
    return { element, update };
  };
}

/** Several widgets in one box. */
export function group(className: string, ...builders: WidgetBuilder[]): WidgetBuilder {
  return (subject) => {
    const widgets = buildAll(builders, subject);
    const element = h('div', { class: className }, ...widgets.map((widget) => widget.element));
    const update = (): void => {
      for (const widget of widgets) widget.update();
    };
    const hear = (event: RaceEvent): void => {
      for (const widget of widgets) widget.hear?.(event);
    };
    return { element, update, hear };
  };
}

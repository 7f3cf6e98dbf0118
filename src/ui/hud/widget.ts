import type { Bests } from '../../play/bests.ts';
import type { LapJudge } from '../../play/lap-judge.ts';
import type { Session } from '../../play/session.ts';
import type { Car } from '../../sim/car.ts';
import type { Point } from '../../sim/geometry.ts';
import type { CameraKind } from '../../view/stage.ts';
import { h, onChange, textWriter } from '../dom.ts';

/** The car that a widget reports on. */
export interface Subject {
  session: Session;
  index: number;
  judge: LapJudge;
  bests(): Bests;
  camera(): CameraKind;
  /** CSS pixels in this car's part of the picture; the answer is overwritten by the next call. */
  project(x: number, y: number): Point;
  /** Radians clockwise from screen-up, from the car to a point on the ground. */
  bearing(x: number, y: number): number;
}

export interface Widget {
  element: HTMLElement;
  /** Called every frame, so it touches the page only where something has changed. */
  update(): void;
}

/** Called anew for each drive. */
export type WidgetBuilder = (subject: Subject) => Widget;

export function carOf<C extends Car = Car>({ session, index }: Subject): C {
  return session.world.state.cars[index] as C;
}

export interface Readout {
  /** Its `data-hud` mark. */
  id: string;
  label: string | ((subject: Subject) => string);
  unit?: string;
  /** `hero` is large, `half` shares a line with another, and `row` is a line of a table. */
  size: 'hero' | 'half' | 'row';
  value(subject: Subject): string;
  /** A bar under the value, from 0 to 1. */
  meter?(subject: Subject): number;
}

export function readout({ id, label, unit, size, value, meter }: Readout): WidgetBuilder {
  return (subject) => {
    const name = h('span', { class: 'label' });
    const figure = h('span', { 'data-hud': id });
    const bar = meter && h('i');
    const element = h(
      'div',
      { class: `readout ${size}` },
      name,
      h('span', { class: 'value' }, figure, unit && h('small', {}, unit)),
      bar && h('span', { class: 'meter' }, bar),
    );
    const writeLabel = textWriter(name);
    const writeValue = textWriter(figure);
    const writeMeter = onChange((percent: number) => {
      bar?.style.setProperty('width', `${percent}%`);
    });
    const update = (): void => {
      writeLabel(typeof label === 'string' ? label : label(subject));
      writeValue(value(subject));
      if (meter) writeMeter(Math.round(100 * Math.min(1, meter(subject))));
    };
    return { element, update };
  };
}

/** Several widgets in one box. */
export function group(className: string, ...builders: WidgetBuilder[]): WidgetBuilder {
  return (subject) => {
    const widgets = builders.map((build) => build(subject));
    const element = h('div', { class: className }, ...widgets.map((widget) => widget.element));
    const update = (): void => {
      for (const widget of widgets) widget.update();
    };
    return { element, update };
  };
}

import type GUI from 'lil-gui';
import { Controller } from 'lil-gui';
import type { Parameter } from '../../sim/tuning.ts';
import { h } from '../kit/dom.ts';
import { whileShown } from './gui.ts';
import { shareOf, stepped, typedValue, valueAt } from './slider-values.ts';

/** Pixels either side of the stock mark that give stock. */
const SNAP = { mouse: 4, finger: 8 };
/** Pixels that a finger travels before it is taken for a drag or a scroll, as browsers wait too. */
const SLOP = 16;
/** Pixels up or down past which a touch is no tap. */
const TAP_RISE = 8;
/** The most that a drag may rise or fall for each pixel along, as it sets off. */
const DRAG_SLOPE = 0.7;

const ARROWS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 };

export interface SliderModel {
  value(): number;
  /** Begins one drag or one visit to the field, and returns the setter for all of its values. */
  beginEdit(): (value: number) => void;
}

interface Press {
  start: PointerEvent;
  before: number;
  set(value: number): void;
  kind: 'tap' | 'drag' | 'scroll';
}

/**
 * A parameter's slider and number field, in lil-gui's look. Its own takes the wheel and swipes from
 * the scrolling panel, applies half-typed numbers and rounds typed ones to the step.
 */
export class Slider extends Controller {
  private readonly fill = h('div', { class: 'lil-fill' });
  private readonly bar = h('div', { class: 'lil-slider' }, this.fill);
  // Not of type number, which the wheel would change.
  private readonly field = h('input', { type: 'text', autocomplete: 'off', enterkeyhint: 'done' });
  private press: Press | undefined;
  private isTyping = false;

  constructor(
    gui: GUI,
    private readonly parameter: Parameter,
    private readonly model: SliderModel,
  ) {
    super(gui, model, 'value', 'lil-number');
    this.name(parameter.label);
    this.domElement.classList.add('lil-has-slider');
    this.domElement.style.setProperty('--stock', `${100 * shareOf(parameter.default, parameter)}%`);
    this.field.setAttribute('aria-labelledby', this.$name.id);
    // The decimal keypad of iOS has no minus sign.
    if (parameter.min >= 0) this.field.inputMode = 'decimal';
    this.$widget.append(this.bar, this.field);
    this.listenToBar();
    this.listenToField();
    whileShown(this, () => this.updateDisplay());
  }

  override updateDisplay(): this {
    const value = this.model.value();
    this.fill.style.width = `${100 * shareOf(value, this.parameter)}%`;
    if (!this.isTyping) this.field.value = String(value);
    return this;
  }

  override destroy(): void {
    // Removal blurs the field, which must not apply its text to the next game's car.
    this.isTyping = false;
    super.destroy();
  }

  private listenToBar(): void {
    const { bar, model } = this;
    const listen = (
      type: `pointer${'move' | 'up' | 'cancel'}`,
      act: (press: Press, event: PointerEvent) => void,
    ): void =>
      bar.addEventListener(type, (event) => {
        if (this.press?.start.pointerId === event.pointerId) act(this.press, event);
      });

    bar.addEventListener('pointerdown', (start) => {
      if (start.button !== 0) return;
      const kind = start.pointerType === 'mouse' ? 'drag' : 'tap';
      this.press = { start, before: model.value(), set: model.beginEdit(), kind };
      bar.setPointerCapture(start.pointerId);
      this.follow(this.press, start);
    });
    listen('pointermove', (press, event) => this.follow(press, event));
    listen('pointerup', (press, { clientY }) => {
      const isTap = press.kind === 'tap' && Math.abs(clientY - press.start.clientY) <= TAP_RISE;
      if (!isTap) this.release();
    });
    // The browser has taken the touch for a scroll.
    listen('pointercancel', (press) => {
      if (press.kind === 'drag') press.set(press.before);
      this.release();
    });
    // A touch that only stops the panel coasting makes no click.
    bar.addEventListener('click', () => {
      if (this.press?.kind === 'tap') this.moveTo(this.press, this.press.start);
      this.release();
    });
    bar.addEventListener('selectstart', (event) => event.preventDefault());
  }

  private follow(press: Press, event: PointerEvent): void {
    const along = Math.abs(event.clientX - press.start.clientX);
    const rise = Math.abs(event.clientY - press.start.clientY);
    if (press.kind === 'tap' && Math.hypot(along, rise) >= SLOP)
      press.kind = rise <= DRAG_SLOPE * along ? 'drag' : 'scroll';
    if (press.kind !== 'drag') return;
    this.bar.classList.add('lil-active');
    this.moveTo(press, event);
  }

  private moveTo(press: Press, { clientX, pointerType }: PointerEvent): void {
    const { left, width } = this.bar.getBoundingClientRect();
    const snap = pointerType === 'mouse' ? SNAP.mouse : SNAP.finger;
    press.set(valueAt((clientX - left) / width, snap / width, this.parameter));
  }

  private release(): void {
    this.press = undefined;
    this.bar.classList.remove('lil-active');
  }

  private listenToField(): void {
    const { field, model, parameter } = this;
    let set = model.beginEdit();
    const shown = (): number =>
      (this.isTyping ? typedValue(field.value, parameter) : undefined) ?? model.value();
    const apply = (value: number): void => {
      this.isTyping = false;
      set(value);
      this.updateDisplay();
    };
    field.addEventListener('input', () => {
      this.isTyping = true;
    });
    field.addEventListener('keydown', (event) => {
      if (event.key === 'Escape') apply(model.value());
      if (event.key === 'Escape' || event.key === 'Enter') field.blur();
      const way = ARROWS[event.code];
      if (!way) return;
      event.preventDefault();
      apply(stepped(shown(), way * (event.shiftKey ? 10 : event.altKey ? 0.1 : 1), parameter));
    });
    field.addEventListener('blur', () => {
      // When it is the window that has lost the focus, the number may be only half typed.
      if (document.activeElement === field) return;
      if (this.isTyping) apply(shown());
      set = model.beginEdit();
    });
  }
}

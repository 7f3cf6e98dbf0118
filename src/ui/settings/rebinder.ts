import { type Signal, signal } from '@preact/signals-core';
import { BINDABLE_KEY, type Bindings, jobOf, rebind } from '../../input/bindings.ts';
import { wantedInput } from '../../input/devices.ts';
import { button } from '../kit/dom.ts';
import type { Scope } from '../kit/scope.ts';

/** Milliseconds to wait for an input; someone with only a gamepad has no other way to give up. */
const PATIENCE_MS = 8000;

/** The keyboard's bindings, or one gamepad's. */
export interface Bindable<Job extends string> {
  bindings: Signal<Bindings<Job>>;
  /** Whose gamepad it is; nobody's for the keyboard. */
  player?: number;
  nameOf(job: Job): string;
  labelOf(input: string): string;
}

/** Makes the buttons that bind, of which one at a time waits for an input. */
export class Rebinder {
  /** What is being asked for, or what came of it. */
  readonly news = signal('');
  private readonly waiting = signal<HTMLElement | undefined>();
  private stop: (() => void) | undefined;

  constructor(private readonly scope: Scope) {
    scope.add(() => this.finish(''));
  }

  buttonFor<Job extends string>(device: Bindable<Job>, job: Job): HTMLElement {
    const element = button('', () => this.ask(device, job, element));
    this.scope.effect(() => {
      const isWaiting = this.waiting.value === element;
      element.textContent = isWaiting ? 'Press…' : device.labelOf(device.bindings.value[job]);
      element.className = isWaiting ? 'primary' : '';
      element.setAttribute('aria-label', `${device.nameOf(job)}: ${element.textContent}`);
    });
    return element;
  }

  finish(news: string): void {
    this.stop?.();
    this.stop = this.waiting.value = wantedInput.value = undefined;
    this.news.value = news;
  }

  private ask<Job extends string>(device: Bindable<Job>, job: Job, element: HTMLElement): void {
    const { bindings, player, nameOf, labelOf } = device;
    const take = (input: string): void => {
      const other = jobOf(bindings.value, input);
      bindings.value = rebind(bindings.value, job, input);
      const swap =
        other && other !== job
          ? ` ${nameOf(other)} had it, and is now ${labelOf(bindings.value[other])}.`
          : '';
      this.finish(`${nameOf(job)} is now ${labelOf(input)}.${swap}`);
    };
    const giveUp = (): void => this.finish('Nothing was changed.');
    const onKey = (event: KeyboardEvent): void => {
      const isBrowsers = event.code === 'Tab' || event.ctrlKey || event.metaKey || event.altKey;
      if (!isBrowsers) event.preventDefault();
      if (event.repeat) return;
      if (isBrowsers || event.code === 'Escape') giveUp();
      else if (player !== undefined) return;
      else if (BINDABLE_KEY.test(event.code)) take(event.code);
      else this.news.value = `${labelOf(event.code)} has a fixed use. Press another key.`;
    };
    const request = player === undefined ? 'Press a key' : 'Press a button or move a stick';
    this.finish(`${request} for ${nameOf(job).toLowerCase()}. Esc cancels.`);
    this.waiting.value = element;
    if (player !== undefined) wantedInput.value = { player, take };
    addEventListener('keydown', onKey, { capture: true });
    const timer = setTimeout(giveUp, PATIENCE_MS);
    this.stop = () => {
      removeEventListener('keydown', onKey, { capture: true });
      clearTimeout(timer);
    };
  }
}

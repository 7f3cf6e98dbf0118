import { type Signal, signal } from '@preact/signals';
import { BINDABLE_KEY, type Bindings, jobOf, rebind } from '../../input/bindings.ts';
import type { Devices } from '../../input/devices.ts';

/** Milliseconds to wait for an input; someone with only a gamepad has no other way to give up. */
const PATIENCE_MS = 8000;

/** The keyboard's bindings, or one gamepad's. */
export interface Bindable<Job extends string> {
  bindings: Signal<Bindings<Job>>;
  /** Whose gamepad it is; nobody's for the keyboard. */
  seat?: number;
  nameOf(job: Job): string;
  labelOf(input: string): string;
}

/** Waits for the input that one job is to have. */
export class Rebinder {
  /** What is being asked for, or what came of it. */
  readonly news = signal('');
  /** The name of the job. */
  readonly waiting = signal<string | undefined>();
  private stop: (() => void) | undefined;

  constructor(private readonly wantedInput: Devices['wantedInput']) {}

  finish(news: string): void {
    this.stop?.();
    this.stop = this.waiting.value = this.wantedInput.value = undefined;
    this.news.value = news;
  }

  ask<Job extends string>(device: Bindable<Job>, job: Job): void {
    const { bindings, seat, nameOf, labelOf } = device;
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
      else if (seat !== undefined) return;
      else if (BINDABLE_KEY.test(event.code)) take(event.code);
      else this.news.value = `${labelOf(event.code)} has a fixed use. Press another key.`;
    };
    const request = seat === undefined ? 'Press a key' : 'Press a button or move a stick';
    this.finish(`${request} for ${nameOf(job).toLowerCase()}. Esc cancels.`);
    this.waiting.value = nameOf(job);
    if (seat !== undefined) this.wantedInput.value = { seat, take };
    addEventListener('keydown', onKey, { capture: true });
    const timer = setTimeout(giveUp, PATIENCE_MS);
    this.stop = () => {
      removeEventListener('keydown', onKey, { capture: true });
      clearTimeout(timer);
    };
  }
}

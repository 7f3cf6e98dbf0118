import { button, h } from './dom.ts';

const NEWS_MS = 4000;
const OFFER_MS = 12_000;

/** Messages over the game that do not interrupt it. */
export class Notices {
  readonly element = h('div', { class: 'notices', 'aria-live': 'polite' });
  private readonly shown = new Map<string, HTMLElement>();
  private readonly warned = new Set<string>();
  private flashed = '';

  /** Goes by itself. */
  tell(message: string): void {
    this.add(message, 'status');
    this.dismissLater(message, NEWS_MS);
  }

  /** Like `tell`, in place of the last one, for what a key can change over and over. */
  flash(message: string): void {
    this.dismiss(this.flashed);
    this.flashed = message;
    this.tell(message);
  }

  /** Says what was done, with a button to answer it, such as Undo. */
  offer(message: string, label: string, act: () => void): void {
    this.dismiss(message);
    const accept = (): void => {
      this.dismiss(message);
      act();
    };
    this.add(message, 'status', button(label, accept));
    this.dismissLater(message, OFFER_MS);
  }

  /** Stays until it is dismissed, or the function that it returns is called. */
  hold(message: string, ...actions: HTMLElement[]): () => void {
    this.dismiss(message);
    this.add(message, 'status', ...actions, this.closeButton(message));
    return () => this.dismiss(message);
  }

  /** Stays until it is dismissed. */
  warn(message: string, ...actions: HTMLElement[]): void {
    this.add(message, 'alert', ...actions, this.closeButton(message));
  }

  /** For a lasting condition, which would otherwise be reported at every turn. */
  warnOnce(message: string, ...actions: HTMLElement[]): void {
    if (!this.warned.has(message)) this.warn(message, ...actions);
    this.warned.add(message);
  }

  private add(message: string, role: string, ...actions: HTMLElement[]): void {
    if (this.shown.has(message)) return;
    const notice = h('div', { class: 'notice', role }, h('span', {}, message), ...actions);
    this.shown.set(message, this.element.appendChild(notice));
    const [oldest] = this.shown.keys();
    if (this.shown.size > 3) this.dismiss(oldest);
  }

  private closeButton(message: string): HTMLElement {
    return button('×', () => this.dismiss(message), { 'aria-label': 'Dismiss', class: 'quiet' });
  }

  private dismissLater(message: string, milliseconds: number): void {
    const notice = this.shown.get(message);
    setTimeout(() => this.shown.get(message) === notice && this.dismiss(message), milliseconds);
  }

  private dismiss(message: string): void {
    this.shown.get(message)?.remove();
    this.shown.delete(message);
  }
}

import { button, h } from './dom.ts';

const NEWS_MS = 4000;

/** Messages over the game that do not interrupt it. */
export class Notices {
  readonly element = h('div', { class: 'notices' });
  private readonly shown = new Map<string, HTMLElement>();
  private readonly warned = new Set<string>();

  /** Goes by itself. */
  tell(message: string): void {
    if (this.add(message, 'status')) setTimeout(() => this.dismiss(message), NEWS_MS);
  }

  /** Stays until it is dismissed. */
  warn(message: string, ...actions: HTMLElement[]): void {
    const close = button('×', () => this.dismiss(message), {
      'aria-label': 'Dismiss',
      class: 'quiet',
    });
    this.add(message, 'alert', ...actions, close);
  }

  /** For a lasting condition, which would otherwise be reported at every turn. */
  warnOnce(message: string, ...actions: HTMLElement[]): void {
    if (!this.warned.has(message)) this.warn(message, ...actions);
    this.warned.add(message);
  }

  private add(message: string, role: string, ...actions: HTMLElement[]): boolean {
    if (this.shown.has(message)) return false;
    const notice = h('div', { class: 'notice', role }, h('span', {}, message), ...actions);
    this.shown.set(message, this.element.appendChild(notice));
    const [oldest] = this.shown.keys();
    if (this.shown.size > 3) this.dismiss(oldest);
    return true;
  }

  private dismiss(message: string): void {
    this.shown.get(message)?.remove();
    this.shown.delete(message);
  }
}

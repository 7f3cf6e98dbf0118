import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from './controls.tsx';

const NEWS_MS = 4000;
const OFFER_MS = 12_000;
const MOST_SHOWN = 3;

/** A button that answers a notice, such as Undo. */
export interface Answer {
  label: string;
  act(): void;
}

export interface Notice {
  message: string;
  isWarning?: boolean;
  answer?: Answer;
  /** Milliseconds until it goes by itself. With none, it has a button to dismiss it. */
  lasts?: number;
}

/** Messages over the game that do not interrupt it. */
export class Notices {
  readonly shown = computed(() => this.list.value);
  private readonly list = signal<readonly Notice[]>([]);
  private readonly warned = new Set<string>();
  private flashed: Notice | undefined;

  tell(message: string): void {
    this.add({ message, lasts: NEWS_MS });
  }

  /** Like `tell`, in place of the last one, for what a key can change over and over. */
  flash(message: string): void {
    this.dismiss(this.flashed);
    this.flashed = this.add({ message, lasts: NEWS_MS });
  }

  offer(message: string, answer: Answer): void {
    this.add({ message, answer, lasts: OFFER_MS });
  }

  /** Stays until it is dismissed. */
  hold(message: string, answer?: Answer): Notice {
    return this.add({ message, answer });
  }

  warn(message: string, answer?: Answer): void {
    this.add({ message, answer, isWarning: true });
  }

  /** For a lasting condition, which would otherwise be reported at every turn. */
  warnOnce(message: string, answer?: Answer): void {
    if (!this.warned.has(message)) this.warn(message, answer);
    this.warned.add(message);
  }

  dismiss(notice: Notice | undefined): void {
    this.list.value = this.list.peek().filter((each) => each !== notice);
  }

  private add(notice: Notice): Notice {
    const others = this.list.peek().filter(({ message }) => message !== notice.message);
    this.list.value = [...others, notice].slice(-MOST_SHOWN);
    if (notice.lasts) setTimeout(() => this.dismiss(notice), notice.lasts);
    return notice;
  }
}

export function NoticeLine({ notices, notice }: { notices: Notices; notice: Notice }): JSX.Element {
  const { message, isWarning, answer, lasts } = notice;
  const accept = (): void => {
    if (lasts) notices.dismiss(notice);
    answer?.act();
  };
  return (
    <div class="notice" role={isWarning ? 'alert' : 'status'}>
      <span>{message}</span>
      {answer && <Button onClick={accept}>{answer.label}</Button>}
      {!lasts && (
        <Button class="quiet" aria-label="Dismiss" onClick={() => notices.dismiss(notice)}>
          ×
        </Button>
      )}
    </div>
  );
}

import { computed, signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './controls.tsx';
import { type Notice, NoticeLine, type Notices } from './notices.tsx';

export interface Dialog {
  title: string;
  content: ComponentChildren;
  isWide?: boolean;
}

/** The modal dialogs that are open, with the one in front last. */
export class Dialogs {
  readonly open = computed(() => this.stack.value);
  readonly isOpen = computed(() => this.stack.value.length > 0);
  /** The warnings that have come since the first of them opened. They belong in front. */
  readonly warnings = computed(() =>
    this.isOpen.value
      ? this.notices.shown.value.filter((each) => each.isWarning && !this.earlier.includes(each))
      : [],
  );
  private readonly stack = signal<readonly Dialog[]>([]);
  private earlier: readonly Notice[] = [];

  constructor(readonly notices: Notices) {}

  /** In place of any others. */
  show(dialog: Dialog): Dialog {
    this.earlier = this.notices.shown.peek();
    this.stack.value = [dialog];
    return dialog;
  }

  showInFront(dialog: Dialog): Dialog {
    if (!this.isOpen.peek()) return this.show(dialog);
    this.stack.value = [...this.stack.peek(), dialog];
    return dialog;
  }

  /** That one, or all. */
  close(dialog?: Dialog): void {
    this.stack.value = this.stack.peek().filter((each) => dialog && each !== dialog);
  }
}

function Modal({ dialogs, dialog }: { dialogs: Dialogs; dialog: Dialog }): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    element.current?.showModal();
    // On a small screen, the field that takes the focus would scroll the title and × out of sight.
    element.current?.scrollTo(0, 0);
  }, []);
  const close = (): void => dialogs.close(dialog);
  const warnings = dialogs.open.value.at(-1) === dialog ? dialogs.warnings.value : [];
  // `cancel` comes at once, and `close` only later, by when the next key may have been pressed.
  return (
    <dialog
      ref={element}
      class={dialog.isWide ? 'card wide' : 'card'}
      aria-label={dialog.title}
      closedby="any"
      onCancel={close}
      onClose={close}
    >
      <h2>{dialog.title}</h2>
      {dialog.content}
      {warnings.length > 0 && (
        <div class="dialog-notices">
          {warnings.map((notice) => (
            <NoticeLine key={notice.message} notices={dialogs.notices} notice={notice} />
          ))}
        </div>
      )}
      <Button class="quiet close" aria-label="Close" onClick={close}>
        ×
      </Button>
    </dialog>
  );
}

export function DialogLayer({ dialogs }: { dialogs: Dialogs }): JSX.Element[] {
  return dialogs.open.value.map((dialog) => (
    <Modal key={dialog} dialogs={dialogs} dialog={dialog} />
  ));
}

/** The notices that no dialog is showing. */
export function NoticeList(props: { dialogs: Dialogs; children?: ComponentChildren }): JSX.Element {
  const { notices, warnings } = props.dialogs;
  const shown = notices.shown.value.filter((notice) => !warnings.value.includes(notice));
  return (
    <div class="notices" aria-live="polite">
      {props.children}
      {shown.map((notice) => (
        <NoticeLine key={notice.message} notices={notices} notice={notice} />
      ))}
    </div>
  );
}

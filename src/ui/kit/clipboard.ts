/** Rejects if the browser refuses. */
export type Copy = (text: string) => Promise<void>;

export const copyNow: Copy = async (text) =>
  isSecureContext ? navigator.clipboard.writeText(text) : copySelected(text);

/** A page that came over plain http has no `navigator.clipboard`, but may copy what it selects. */
function copySelected(text: string): void {
  const focused = document.activeElement as HTMLElement;
  const field = document.createElement('textarea');
  Object.assign(field, { value: text, readOnly: true, className: 'unseen' });
  // Nothing outside the dialog in front can be selected.
  ([...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand('copy');
  field.remove();
  focused.focus({ preventScroll: true });
  if (!isCopied) throw new Error('The browser refused to copy.');
}

/**
 * Runs work that comes by its text only after a wait. WebKit allows a write only within the click,
 * so it begins at once, with a promise. If the work copies nothing, the clipboard stays as it was.
 */
export async function withClipboard(work: (copy: Copy) => Promise<void>): Promise<void> {
  if (!isSecureContext) return work(copyNow);
  let supply: (text: Blob) => void;
  let abandon = (): void => {};
  const promised = new Promise<Blob>((resolve, reject) => {
    supply = resolve;
    abandon = reject;
  });
  const written = write(promised);
  // Nobody waits for either when nothing is copied.
  Promise.allSettled([promised, written]);
  await work((text) => {
    supply(new Blob([text], { type: 'text/plain' }));
    return written;
  }).finally(abandon);
}

async function write(text: Promise<Blob>): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
}

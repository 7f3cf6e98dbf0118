/** Rejects if the browser refuses. */
export type Copy = (text: string) => Promise<void>;

export const copyNow: Copy = async (text) => navigator.clipboard.writeText(text);

/**
 * Runs work that comes by its text only after a wait. WebKit allows a write only within the click,
 * so it begins at once, with a promise. If the work copies nothing, the clipboard stays as it was.
 */
export async function withClipboard(work: (copy: Copy) => Promise<void>): Promise<void> {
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

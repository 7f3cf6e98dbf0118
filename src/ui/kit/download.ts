import { h } from './dom.ts';

/** Milliseconds for which the browser may still need the file. */
const KEEP_MS = 60_000;

export function download(name: string, content: string | Blob, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h('a', { href, download: name.toLowerCase().replace(/[^\p{L}\p{N}.]+/gu, '-') }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

import type { JSX } from 'preact';

/** A line drawing on a square of 24, in the colour of the text. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

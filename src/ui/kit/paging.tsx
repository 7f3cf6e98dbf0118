import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from './controls.tsx';

const PAGE = 100;

/** The first of a list that may be very long, and the button that shows more of it. */
export function usePages<T>(
  items: readonly T[],
  page = PAGE,
): [shown: T[], more: JSX.Element | false] {
  const count = useSignal(page);
  const showMore = (): void => {
    count.value += page;
  };
  return [
    items.slice(0, count.value),
    items.length > count.value && <Button onClick={showMore}>Show more of {items.length}</Button>,
  ];
}

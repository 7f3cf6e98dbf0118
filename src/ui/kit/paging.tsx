import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from './controls.tsx';

const PAGE = 100;

/** The first of a list that may be very long, and the button that shows more of it. */
export function usePages<T>(items: readonly T[]): [shown: T[], more: JSX.Element | false] {
  const count = useSignal(PAGE);
  const showMore = (): void => {
    count.value += PAGE;
  };
  return [
    items.slice(0, count.value),
    items.length > count.value && <Button onClick={showMore}>Show more of {items.length}</Button>,
  ];
}

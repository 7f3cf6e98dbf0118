import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

let turn: Promise<unknown> = Promise.resolve();

/** Works something out for one tile at a time, with the page free in between, however many there are. */
export function useInTurn<T>(subject: object, work: () => T): T | undefined {
  const result = useSignal<T | undefined>();
  useEffect(() => {
    let isWanted = true;
    turn = turn.then(async () => {
      if (!isWanted) return;
      result.value = work();
      await new Promise((resume) => setTimeout(resume));
    });
    return () => {
      isWanted = false;
    };
  }, [subject]);
  return result.value;
}

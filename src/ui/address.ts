import { effect } from '@preact/signals-core';

/** Keeps the query in step with the choices, so that the page can be reloaded or bookmarked. */
export function keepAddress(choices: () => Record<string, string | undefined>): void {
  let isFirstRun = true;
  effect(() => {
    const url = new URL(location.href);
    for (const [name, value] of Object.entries(choices())) {
      if (value === undefined) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
    }
    if (!isFirstRun && url.href !== location.href) history.replaceState(null, '', url);
    isFirstRun = false;
  });
}

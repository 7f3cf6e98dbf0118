import axe from 'axe-core';
import { expect } from 'vitest';

/** Returns a function that has axe look at the page as it is now. */
export async function auditor({ page }) {
  await page.evaluate(axe.source);
  return async (screen) => {
    const { violations } = await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.cancel();
      return window.axe.run({ resultTypes: ['violations'] });
    });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`),
    );
    expect.soft(found, screen).toEqual([]);
  };
}

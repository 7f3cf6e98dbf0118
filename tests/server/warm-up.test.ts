import { expect, test } from 'vitest';
import { bundle } from '../support/bundle.ts';

test('the warm-up ends within two seconds of the server’s steps', async () => {
  const { warmUp } = await bundle('src/server/warm-up.ts');
  expect([...warmUp()].length).toBeLessThan(60);
});

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, slipline } from '../support/cli.ts';

const sample = (name) => join(ROOT, 'tests/samples/tiled', name);

test('gives layers the roles that are asked for', () => {
  const yard = (...roles) =>
    slipline('import', sample('yard.tmx'), ...roles.flatMap((role) => ['--layer', role]));
  const track = JSON.parse(yard('walls=grass', 'checkpoints=Walls').stdout);
  expect(track).toMatchObject({ checkpoints: [], walls: [{}, {}, {}] });
  expect(track.surfaces[0].kind).toBe('grass');
  expect(yard('Walls=lava')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('NAME=ROLE'),
  });
  expect(yard('Wals=ice')).toMatchObject({ status: 1, stderr: expect.stringContaining('"Walls"') });
});

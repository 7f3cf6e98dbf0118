import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** A folder that is removed when the test file ends. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'slipline-'));
  afterAll(() => rmSync(path, { recursive: true, force: true }));
  return {
    path,
    /** Returns the file's path. */
    write(name, content) {
      writeFileSync(join(path, name), content);
      return join(path, name);
    },
  };
}

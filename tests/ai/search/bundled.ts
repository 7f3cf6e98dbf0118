import { join } from 'node:path';
import { bundle } from '../../support/bundle.ts';
import type * as entry from './entry.ts';

export const bundled: typeof entry = await bundle(join(import.meta.dirname, 'entry.ts'));

import type { Best } from '../play/bests.ts';
import { table } from './database.ts';

export const recordTable = table('records');

/** A new record that could not be stored is kept here, so that an export still has it. */
export const unsaved: Best[] = [];

import { parseDrive } from '../../src/formats/drive-file.ts';
import { redrive } from '../../src/play/redrive.ts';
import cases from '../cases/chaos.json';

/** Bundled into a plain script and run by each engine. */
export function hash(): string {
  return redrive(parseDrive(cases[0].drive)).hash;
}

import { parseDrive } from '../../src/formats/drive-file.ts';
import { redrive } from '../../src/race/redrive.ts';

/** Bundled into a plain script and run by each engine. Returns JSON, which keeps every bit. */
export function results(files: unknown[]): string {
  return JSON.stringify(
    files.map((file) => {
      const { hash, laps, score, drift } = redrive(parseDrive(file));
      return { hash, laps, score, drift };
    }),
  );
}

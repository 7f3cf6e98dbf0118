import type { Drive } from '../../formats/drive.ts';
import { csvLines } from '../../race/telemetry.ts';

/** Lines held as text before they are handed to the browser, which can keep a large file on disk. */
const BATCH_LINES = 2000;

/** Yields after each line, and reports the share done after each batch. */
export function* csvFile(drive: Drive, report: (share: number) => void): Generator<void, Blob> {
  const parts: Blob[] = [];
  const lines: string[] = [];
  for (const line of csvLines(drive)) {
    if (lines.push(line) === BATCH_LINES) {
      parts.push(new Blob([lines.splice(0).join('')]));
      report((parts.length * BATCH_LINES) / drive.tapes[0].ticks);
    }
    yield;
  }
  return new Blob([...parts, lines.join('')]);
}

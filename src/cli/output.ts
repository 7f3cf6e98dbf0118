// Every line that a command prints leaves through here, so that no name, path or message from a
// file can move the cursor, reorder what is shown or pass for a line of its own.

import { CONTROLS } from '../formats/schema.ts';

/** The escape is JSON's, so a line of JSON keeps its meaning. */
function plain(line: string): string {
  return line.replace(CONTROLS, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function plainText(lines: string[]): string {
  return lines.map((line) => `${plain(line)}\n`).join('');
}

export function print(lines: string[]): void {
  process.stdout.write(plainText(lines));
}

/** Fixed colours, since a terminal's theme may change the sixteen named ones. */
const WHITE_ON_BLACK = '\x1b[38;5;231;48;5;16m';
const OWN_COLOURS = '\x1b[0m';

/** For a picture made of blocks, which a light terminal would show as its negative. */
export function printWhiteOnBlack(lines: string[]): void {
  const [on, off] = process.stdout.hasColors?.() ? [WHITE_ON_BLACK, OWN_COLOURS] : ['', ''];
  process.stdout.write(lines.map((line) => `${on}${plain(line)}${off}\n`).join(''));
}

export function printJson(data: unknown): void {
  print(JSON.stringify(data, null, 2).split('\n'));
}

export function printError(line: string): void {
  process.stderr.write(plainText([line]));
}

// `npm run bench` runs every section; `npm run bench -- tick` runs the named ones.

import { cpus } from 'node:os';
import type { Figure, Section } from './figure.ts';
import { framesSection } from './frames.ts';
import { makingSection } from './making.ts';
import { pageSection } from './page.ts';
import { racesSection, rivalsSection } from './rivals.ts';
import { searchSection } from './search.ts';
import { soakSection } from './soak.ts';
import { tickSection } from './tick.ts';

const SECTIONS: Record<string, Section> = {
  tick: tickSection,
  rivals: rivalsSection,
  races: racesSection,
  search: searchSection,
  making: makingSection,
  page: pageSection,
  frames: framesSection,
  'frames-low': () => framesSection('low'),
  soak: soakSection,
};

function print({ label, value, unit, atMost }: Figure): void {
  const met = atMost === undefined || value <= atMost;
  const verdict = atMost === undefined ? '' : `${met ? 'ok' : 'MISSED'}: at most ${atMost}`;
  const number = String(Number(value.toFixed(unit === '×' ? 2 : 1)));
  console.log(`  ${label.padEnd(46)}${number.padStart(8)} ${unit.padEnd(7)}${verdict}`.trimEnd());
  if (!met) process.exitCode = 1;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
if (!names.every((name) => name in SECTIONS)) {
  console.error(`The sections are ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) {
  console.log(`\n${name}`);
  for (const figure of await SECTIONS[name]()) print(figure);
}

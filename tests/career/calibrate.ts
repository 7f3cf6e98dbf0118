// `npm run career` finds, for each event, a go with which the practised player wins gold. It sets targets
// and paces only for the events that have none, and for the events and games that are named after `--`,
// since new ones would change what a stored result is worth.

import { readFileSync, writeFileSync } from 'node:fs';
import { EVENTS, SERIES } from '../../src/race/career/series.ts';
import { worthOf } from '../../src/race/career/unlocks.ts';
import { practisedGo, seedsFrom } from './goes.ts';
import { freePlayTargetsFor, pacesFor, stylesFor, targetsFor } from './targets.ts';

/** Goes in which gold must come. */
const TRIES = 60;

function jsonFile(path) {
  const data = JSON.parse(readFileSync(path, 'utf8'));
  const set = (key, value) => {
    data[key] = value;
    const lines = Object.entries(data).map(([id, each]) => `"${id}":${JSON.stringify(each)}`);
    writeFileSync(path, `{\n${lines.join(',\n')}\n}\n`);
    return value;
  };
  return { data, set };
}

const named = process.argv.slice(2);
const targets = jsonFile('assets/career/targets.json');
const games = jsonFile('assets/career/games.json');
const wins = jsonFile('tests/career/wins.json');
const isGold = (event, { seed, styles }) =>
  worthOf(practisedGo(event, seed, styles).medal) >= worthOf('gold');
const rounded = (style) =>
  Object.fromEntries(Object.entries(style).map(([key, value]) => [key, Number(value.toFixed(2))]));

for (const [series, { events }] of SERIES.entries()) {
  for (const event of events) {
    const { id } = event;
    const isUnset = !targets.data[id] || named.includes(id);
    if (!isUnset && wins.data[id] && isGold(event, wins.data[id])) continue;
    const styles = stylesFor(event).map(rounded);
    if (isUnset && event.paces.length > 0)
      event.paces = targets.set(id, pacesFor(event, series, styles));
    else if (isUnset) event.targets = targets.set(id, targetsFor(event, series, styles));
    const seed = seedsFrom(1, TRIES).find((each) => isGold(event, { seed: each, styles }));
    if (seed) wins.set(id, { seed, styles });
    else process.exitCode = 1;
    console.log(id, JSON.stringify(targets.data[id]), seed ? `gold in go ${seed}` : 'NO GOLD');
  }
}

for (const mode of new Set(EVENTS.filter(({ kind }) => kind === 'game').map(({ mode }) => mode))) {
  if (games.data[mode.id] && !named.includes(mode.id)) continue;
  const event = EVENTS.find((each) => each.mode === mode);
  console.log(mode.id, JSON.stringify(games.set(mode.id, freePlayTargetsFor(event))));
}

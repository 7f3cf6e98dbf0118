// What the pinned drives cover. engines.test.ts compares their results.

import { expect, test } from 'vitest';
import { tracksOf } from '../../src/formats/built-in-tracks.ts';
import { MODES } from '../../src/games/modes.ts';
import { drive } from '../support/drives.ts';
import { eventsOf } from '../support/races.ts';
import { RECT_TRACKS, ROAD_TRACKS } from '../support/tracks.ts';
import { PINNED_DRIVES, ROAD_DRIVES, TWO_AXLE_DRIVES } from './pinned-drives.ts';

const driven = PINNED_DRIVES.map(({ file }) => {
  const events = new Set();
  const recoveredFor = new Set();
  const tunings = new Set();
  const result = drive(file, (world) => {
    tunings.add(world.tuning);
    for (const { kind, car } of eventsOf(world)) {
      events.add(kind);
      if (kind === 'recover') recoveredFor.add(world.state.cars[car].checkpoint);
    }
  });
  if (tunings.size > 1) events.add('retune');
  return { file, result, events, recoveredFor };
});

const inMode = (id) => driven.filter(({ file }) => file.mode === id);
const eventsIn = (drives) => drives.flatMap(({ events }) => [...events]);
const GRIP_EVENTS = expect.arrayContaining(['lap', 'finish', 'recover', 'wall', 'bump', 'retune']);

test('there are 300, and no two end alike', () => {
  expect(new Set(driven.map(({ result }) => result.hash)).size).toBe(300);
});

test.for(MODES)('$title is played on each of its built-ins, and retuned on the way', (mode) => {
  const drives = inMode(mode.id);
  const revisions = tracksOf(mode, RECT_TRACKS).map(({ revision }) => revision);
  expect(drives.map(({ file }) => file.track)).toEqual(expect.arrayContaining(revisions));
  expect(eventsIn(drives)).toContain('retune');
  expect(drives.some(({ result }) => result.score > 0)).toBe(mode.score !== undefined);
});

test.for(ROAD_TRACKS)('$id has a drive with a wall hit, a gate and a recovery', ({ revision }) => {
  const events = new Set();
  drive(ROAD_DRIVES.find(({ file }) => file.track === revision).file, (world) => {
    for (const { kind } of eventsOf(world)) events.add(kind);
  });
  expect([...events]).toEqual(expect.arrayContaining(['wall', 'gate', 'recover']));
});

test.for([
  ['newtona', ['lap', 'finish', 'crash']],
  ['bumper', ['bump', 'hit', 'dash', 'coin', 'crash']],
  ['lanes', ['dodge', 'crash']],
  ['lab', ['coin']],
])('the drives of %s have each of %j', ([id, events]) => {
  expect(eventsIn(inMode(id))).toEqual(expect.arrayContaining(events));
});

test.for(RECT_TRACKS)(
  '$id has laps, contact, retuning and a recovery towards every gate',
  ({ revision, track }) => {
    const drives = inMode('grip').filter(({ file }) => file.track === revision);
    expect(eventsIn(drives)).toEqual(GRIP_EVENTS);
    const gates = new Set(drives.flatMap(({ recoveredFor }) => [...recoveredFor]));
    expect(gates.size).toBe(track.checkpoints.length);
  },
);

test.for(['gt', 'rally', 'drift'])('%s has laps, walls, slides and the handbrake pinned', (car) => {
  const met = new Set();
  for (const { file } of TWO_AXLE_DRIVES.filter(({ file }) => file.car === car)) {
    drive(file, (world) => {
      for (const { kind } of eventsOf(world)) met.add(kind);
      const [{ rear }] = world.axles;
      if (rear.isLocked) met.add('handbrake');
      else if (rear.skid === 1) met.add('slide');
    });
  }
  expect([...met]).toEqual(expect.arrayContaining(['lap', 'wall', 'slide', 'handbrake']));
});

test('the mixed field has a contact and a tow', () => {
  const met = new Set();
  drive(TWO_AXLE_DRIVES.at(-1).file, (world) => {
    for (const { kind } of eventsOf(world)) met.add(kind);
    if (world.axles.some(({ tow }) => tow > 0)) met.add('tow');
  });
  expect([...met]).toEqual(expect.arrayContaining(['bump', 'tow']));
});

test.for([
  ['a start heading', ({ start }) => start?.heading !== undefined],
  ['no start heading', ({ start }) => start && start.heading === undefined],
  ['no start', ({ start }) => !start],
  ['the largest ground', ({ size }) => size.w === 4096],
])('custom tracks with %s are lapped, with recoveries', ([, isWanted]) => {
  const drives = inMode('grip').filter(({ file }) => file.track.walls && isWanted(file.track));
  expect(eventsIn(drives)).toEqual(expect.arrayContaining(['lap', 'recover', 'wall']));
});

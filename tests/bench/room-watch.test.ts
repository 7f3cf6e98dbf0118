import { expect, test } from 'vitest';
import { command } from '../../src/sim/command.ts';
import { VirtualRace } from '../online/rig.ts';
import { HANDS } from '../support/room-player.ts';
import { RollbackWatch } from './room-watch.ts';

/** It is guessed wrongly, and is caught up with. */
const dawdle = ({ state }) => command(0, state.tick % 60 < 30 ? 1 : 0, 0);

/** A race in virtual time, as the watch of the last on the grid sees it. */
function watched({ players = 2, read = HANDS.practised(1), ...options } = {}) {
  const watch = new RollbackWatch();
  const afterFrame = (session) => watch.found.others.length === 0 && watch.attach(session);
  const others = Array.from({ length: players - 1 }, () => ({ read: dawdle }));
  const race = new VirtualRace({
    players: [...others, { read: watch.overhear(read), afterFrame }],
    ...options,
  });
  const causes = () =>
    Object.keys(watch.found.own).filter((cause) => watch.found.own[cause].length);
  return { race, browser: race.browsers.at(-1), found: watch.found, causes };
}

const APART = { rules: { hasContact: false } };

test('it sees the corrections that the smoothing is told of, and none to a car that is left alone', () => {
  const { race, browser, found, causes } = watched(APART);
  race.runTo(3);
  expect(found.others[0].length).toBeGreaterThan(20);
  expect(found.others[0]).toEqual(browser.corrections[0]);
  expect(causes()).toEqual([]);
  expect(found.changes).toBeGreaterThan(0);
  expect(found.lateChanges).toBe(0);
});

test('a command that a stall holds up is late', () => {
  const read = ({ state }) => command(state.tick % 40 < 20 ? 1 : -1, 1, 0);
  const { race, browser, found, causes } = watched({ ...APART, read });
  race.runTo(1);
  browser.stall(500);
  race.runTo(3);
  expect(causes()).toEqual(['late']);
  expect(found.lateChanges).toBeGreaterThan(0);
});

test('a car that runs into another is touched', () => {
  const causesFor = (car) => {
    const { race, causes } = watched({ players: 4, car, read: () => command(0, 1, 0) });
    race.runTo(3);
    return causes();
  };
  expect(causesFor('classic')).toEqual(['touched']);
  expect(causesFor('gt')).toEqual(['touched']);
});

test('a car that moves for no reason is unexplained', () => {
  const { race, browser, found } = watched(APART);
  race.runTo(1);
  browser.session.frame.world.state.cars[1].x += 1;
  race.runTo(2);
  expect(found.own.unexplained).toHaveLength(1);
});

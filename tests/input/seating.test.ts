import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/formats/input-error.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { DEFAULT_KEYS, keyMapsFor, parseKeys, rebind } from '../../src/input/bindings.ts';
import { portFor } from '../../src/input/ports.ts';
import { parseSeating, placesOf } from '../../src/input/seating.ts';
import { JoinState } from '../../src/ui/players/join-state.ts';

const keys = (index) => ({ kind: 'keys', index });
const gamepad = (index) => ({ kind: 'gamepad', index });
const DEVICES = [0, 1, 2, 3].flatMap((index) => [keys(index), gamepad(index)]);

const joinStateOf = (seats = 4) =>
  new JoinState({
    seats,
    vehicles: grip.vehicles,
    paints: [0, 1, 2, 3, 4],
    usual: (seat) => ({ vehicle: grip.vehicles[0], paint: seat }),
  });

test('with no joining, each player has the keys and the gamepad of their number', () => {
  for (const seating of [[], [gamepad(1), keys(3)]])
    expect(placesOf(seating, 3).map((place) => [place.keys, place.gamepad])).toEqual([
      [0, 0],
      [1, 1],
      [2, 2],
    ]);
});

test('in any mix, each player has the device that they joined with, and no key drives two cars', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(DEVICES, { minLength: 2, maxLength: 4 }), (seating) => {
      const places = placesOf(parseSeating(seating), seating.length);
      expect(places.map((place, seat) => place[seating[seat].kind])).toEqual(
        seating.map(({ index }) => index),
      );
      expect(new Set(places.map((place) => place.gamepad)).size).toBe(seating.length);
      const codes = keyMapsFor(
        DEFAULT_KEYS,
        places.map((place) => place.keys),
      ).flatMap(Object.keys);
      expect(new Set(codes).size).toBe(6 * seating.length);
    }),
  );
  expect(() => parseSeating([keys(1), keys(1)])).toThrow(InputError);
});

test('keys that were stored with two sets are all kept, and the new sets take none of them', () => {
  const isOld = ([job]) => !/[34]$/.test(job);
  const old = Object.fromEntries(Object.entries(DEFAULT_KEYS).filter(isOld));
  expect(parseKeys(old)).toEqual(DEFAULT_KEYS);
  const changes = fc.array(
    fc.tuple(
      fc.constantFrom(...Object.keys(old)),
      fc.constantFrom('KeyY', ...Object.values(DEFAULT_KEYS)),
    ),
    { maxLength: 30, size: 'max' },
  );
  fc.assert(
    fc.property(changes, (all) => {
      const stored = all.reduce((bound, [job, code]) => rebind(bound, job, code), old);
      const parsed = parseKeys(stored);
      expect(parsed).toMatchObject(stored);
      expect(new Set(Object.values(parsed)).size).toBe(Object.keys(DEFAULT_KEYS).length);
    }),
  );
});

test('a mode’s number pad goes to one player, though the fourth set is bound there', () => {
  const extra = { Numpad7: ['up', 'left'] };
  const owners = (sets) => keyMapsFor(DEFAULT_KEYS, sets, extra).map((map) => map.Numpad7?.join());
  expect(owners([0])).toEqual(['up,left']);
  expect(owners([1, 0, 2])).toEqual(['up,left', undefined, undefined]);
  expect(owners([3, 1])).toEqual(['up,left', undefined]);
});

test('gamepads that come back in another order take their own ports', () => {
  const left = (id, index) => ({ index: -1, last: { id, index } });
  const ports = [left('wheel', 0), left('pad', 1), left('pad', 2), { index: -1 }];
  expect(portFor(ports, { id: 'pad', index: 2 })).toBe(2);
  expect(portFor(ports, { id: 'pad', index: 0 })).toBe(1);
  expect(portFor(ports, { id: 'wheel', index: 3 })).toBe(0);
  expect(portFor([{ index: 0 }, left('flat', 1), { index: -1 }], { id: 'spare', index: 2 })).toBe(
    1,
  );
  expect(portFor([{ index: 0 }], { id: 'fifth', index: 4 })).toBe(-1);
});

test('a press takes the next seat, a device picks only for its own, and leaving closes the gap', () => {
  const joining = joinStateOf(3);
  for (const device of [gamepad(1), keys(2), keys(0), keys(1)]) joining.hear(device, 'right');
  joining.hear(keys(2), 'left');
  joining.hear(gamepad(1), 'down');
  const picks = () =>
    joining.players.value.map(({ device, vehicle, paint }) => [device, vehicle.id, paint]);
  expect(picks()).toEqual([
    [gamepad(1), 'classic', 3],
    [keys(2), 'drift', 1],
    [keys(0), 'classic', 2],
  ]);
  joining.hear(gamepad(1), 'leave');
  joining.hear(keys(1), 'press');
  expect(picks()).toEqual([
    [keys(2), 'drift', 1],
    [keys(0), 'classic', 2],
    [keys(1), 'classic', 0],
  ]);
});

test('whatever is pressed, no two players share a device or a paint', () => {
  const gestures = fc.constantFrom('press', 'left', 'right', 'up', 'down', 'leave');
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...DEVICES), gestures), { size: 'medium' }),
      (all) => {
        const joining = joinStateOf();
        for (const [device, gesture] of all) joining.hear(device, gesture);
        const players = joining.players.value;
        expect(parseSeating(players.map(({ device }) => device))).toHaveLength(players.length);
        expect(new Set(players.map(({ paint }) => paint)).size).toBe(players.length);
      },
    ),
  );
});

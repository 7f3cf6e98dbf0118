import { expect, test, vi } from 'vitest';
import { between, fields, parse } from '../../src/formats/schema.ts';
import { DEFAULT_GAMEPADS } from '../../src/input/bindings.ts';
import { isPersistenceRefused } from '../../src/storage/persistence.ts';
import { SettingStore } from '../../src/storage/setting-store.ts';
import { declareSettings } from '../../src/storage/settings.ts';
import { useProfile } from '../support/storage.ts';

useProfile();
const level = between(0, 9);

function openTab(override) {
  const problems = [];
  const settings = new SettingStore((problem) => problems.push(problem));
  const pair = fields({ a: level, b: level });
  return {
    settings,
    problems,
    volume: settings.declare({
      name: 'volume',
      label: 'Volume',
      initial: 5,
      parse: (data) => parse(level, data),
      override,
    }),
    car: settings.declare({
      name: 'car',
      initial: { a: 0, b: 0 },
      parse: (data) => parse(pair, data),
      isOnCar: true,
    }),
  };
}

test('only a change is stored, and it is there for the next page', () => {
  const tab = openTab();
  expect(Object.keys(localStorage)).toEqual([]);
  tab.volume.value = 0;
  expect([openTab().volume.value, tab.settings.export()]).toEqual([0, { volume: 0 }]);
});

test('a tab takes up another’s choices, except those overridden or held back', () => {
  const [a, b, overridden] = [openTab(), openTab(), openTab(1)];
  a.volume.value = 7;
  a.car.value = { a: 1, b: 0 };
  b.settings.refresh(true);
  overridden.settings.refresh();
  expect([b.volume.value, b.car.value.a, overridden.volume.value]).toEqual([7, 0, 1]);
  b.settings.refresh();
  expect(b.car.value.a).toBe(1);
});

test('two tabs that change different fields keep both', () => {
  const [a, b] = [openTab(), openTab()];
  a.car.value = { a: 1, b: 0 };
  b.car.value = { a: 0, b: 2 };
  b.car.value = { a: 0, b: 3 };
  expect(openTab().car.value).toEqual({ a: 1, b: 3 });
  for (const tab of [a, b]) {
    tab.settings.refresh();
    expect(tab.car.value).toEqual({ a: 1, b: 3 });
  }
});

test.for(['{', '77'])('the damaged entry %s is reported and kept, and costs no other', (text) => {
  Object.assign(localStorage, { 'slipline.volume': text, 'slipline.car': '{"a":1,"b":2}' });
  const { volume, car, problems } = openTab();
  expect([volume.value, car.value.b, localStorage['slipline.volume']]).toEqual([5, 2, text]);
  expect(problems).toEqual([expect.stringContaining('“volume” is damaged')]);
});

test('with a full store a choice lasts for the visit, and the user is told', () => {
  const tab = openTab();
  tab.volume.value = 6;
  vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  tab.volume.value = 7;
  tab.settings.refresh();
  expect([tab.volume.value, tab.problems]).toEqual([7, [expect.stringContaining('full')]]);
});

test('a backup’s setting is taken only where no choice has been made', () => {
  const { settings, volume } = openTab();
  expect(() => settings.merge('volume', 77)).toThrow('must be from 0 to 9');
  expect([5, 2, 3].map((value) => settings.merge('volume', value))).toEqual([
    undefined,
    'Volume',
    undefined,
  ]);
  expect(volume.value).toBe(2);
});

test('persistence is asked for at most once a week', async () => {
  const persist = vi.fn(async () => false);
  vi.stubGlobal('navigator', { storage: { persist } });
  expect([await isPersistenceRefused(), await isPersistenceRefused()]).toEqual([true, false]);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 8 * 86_400_000);
  persist.mockResolvedValue(true);
  expect([await isPersistenceRefused(), persist.mock.calls.length]).toEqual([false, 2]);
});

test('every stored setting goes into a backup, whether or not the page has used it', () => {
  const all = {
    'gamepad.2.other': { ...DEFAULT_GAMEPADS.other, up: 't5+' },
    quality: 'low',
    volume: 0.2,
    cup: { races: [[1, 0]] },
    line: true,
  };
  for (const [name, value] of Object.entries(all))
    localStorage[`slipline.${name}`] = JSON.stringify(value);
  const store = new SettingStore(expect.unreachable);
  declareSettings(store);
  expect(store.export()).toEqual(all);
});

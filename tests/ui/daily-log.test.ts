import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dailyOf } from '../../src/authoring/daily.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { PLAYS } from '../../src/race/plays.ts';
import { checkBackup, exportAll, importAll } from '../../src/storage/backup.ts';
import { BestTable } from '../../src/storage/best-table.ts';
import { DAY_FORMAT, dailyPart, medalOfDay } from '../../src/storage/daily-table.ts';
import { SettingStore } from '../../src/storage/setting-store.ts';
import { DailyLog, fixtureIdOf } from '../../src/ui/daily/daily-log.ts';
import { streakOf } from '../../src/ui/daily/streak.ts';
import { timeToNextDay } from '../../src/ui/daily/words.ts';
import { daysFrom, noviceGo, taskOfDay } from '../support/daily.ts';
import { createGame, fromTape, play } from '../support/game.ts';
import { review } from '../support/review.ts';
import { useProfile } from '../support/storage.ts';

const profile = useProfile();
const [DAY, NEXT] = ['2027-01-01', '2027-01-02'];
const TARGETS = { bronze: 80, silver: 60, gold: 10, top: 9 };
const [fast, slow] = [1, 2].map((seed) => noviceGo(DAY, seed)).sort((a, b) => a.cost - b.cost);

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${DAY}T12:00Z`) }));
afterEach(() => vi.useRealTimers());

async function openTab(setMedals = async () => TARGETS) {
  let tape;
  const game = createGame([(world) => fromTape(tape)(world)]);
  const table = new BestTable('daily', DAY_FORMAT);
  const offer = vi.spyOn(table, 'offer');
  const log = new DailyLog(game, table, setMedals);
  await table.load();
  const tab = {
    game,
    table,
    log,
    result: (day = DAY) => log.results.value.get(day),
    streak: (today = DAY) => streakOf(log.results.value, today).current,
    enter(day = DAY) {
      const { track, vehicle, tuning } = taskOfDay(day);
      const play = dailyOf(day).goal === 'drift' ? PLAYS.drift : PLAYS.trial;
      const selection = { mode: grip, vehicle, track, play };
      game.enter({ id: fixtureIdOf(day), selection, startsWith: tuning });
    },
    drive(go, seconds = go.tape.ticks / 120 + 0.1) {
      tape = go.tape;
      play(game, seconds);
    },
    async settle() {
      await new Promise((resume) => setTimeout(resume));
      await Promise.all(offer.mock.results.map(({ value }) => value));
    },
    async lap(go) {
      tab.enter();
      tab.drive(go);
      await tab.settle();
      return tab;
    },
  };
  return tab;
}

test('a day keeps its best lap, and the medals that it was first driven for', async () => {
  const tab = await (await openTab()).lap(slow);
  const later = await openTab(async () => ({ bronze: 4, silver: 3, gold: 2, top: 1 }));
  later.log.findTargets(DAY);
  await later.lap(fast);
  await tab.lap(slow);
  const reloaded = await openTab();
  expect(reloaded.result()).toMatchObject({ value: fast.cost, targets: TARGETS });
  expect([medalOfDay(reloaded.result()), reloaded.streak()]).toEqual(['silver', 1]);
});

test('a lap that was stored before its medals came gets them on the next visit', async () => {
  await (await openTab(() => new Promise(() => {}))).lap(slow);
  await (await openTab()).settle();
  expect((await openTab(() => new Promise(() => {}))).result().targets).toEqual(TARGETS);
});

test('a lap counts for the day on which it began', async () => {
  const tab = await openTab();
  tab.enter();
  tab.drive(slow, 1);
  vi.setSystemTime(`${NEXT}T00:00:01Z`);
  tab.drive(slow);
  await tab.settle();
  expect([...tab.log.results.value.keys()]).toEqual([DAY]);
  expect([tab.streak(NEXT), tab.streak('2027-01-03')]).toEqual([1, 0]);
});

test('waiting on the line until after midnight earns a medal and no streak', async () => {
  const tab = await openTab();
  tab.enter();
  vi.setSystemTime(`${NEXT}T00:00:01Z`);
  tab.drive(slow);
  await tab.settle();
  expect([medalOfDay(tab.result()), tab.streak(NEXT)]).toEqual(['silver', 0]);
});

test('two tabs that know nothing of each other keep the faster lap and the streak', async () => {
  const tabs = [await openTab(), await openTab()];
  await tabs[0].lap(slow);
  vi.setSystemTime(`${NEXT}T09:00Z`);
  await tabs[1].lap(fast);
  await profile.deliver();
  for (const tab of tabs) {
    await tab.table.load();
    expect([tab.log.results.value.size, tab.result().value, tab.streak(NEXT)]).toEqual([
      1,
      fast.cost,
      1,
    ]);
  }
});

test('a full store says so, and the lap is saved once there is room', async () => {
  const tab = await openTab();
  const makeRoom = profile.fill();
  await tab.lap(fast);
  expect([tab.log.isUnsaved(DAY), tab.streak()]).toEqual([true, 1]);
  expect(profile.events).toContain('not saved');
  makeRoom();
  await tab.lap(slow);
  expect([tab.log.isUnsaved(DAY), (await openTab()).result().value]).toEqual([false, fast.cost]);
});

test('a clock that is set back takes nothing away and adds nothing', async () => {
  const tab = await (await openTab()).lap(slow);
  vi.setSystemTime('2026-12-31T12:00Z');
  await tab.lap(fast);
  expect(tab.result()).toMatchObject({ value: fast.cost, isOnTheDay: true });
  expect([tab.log.results.value.size, tab.streak()]).toEqual([1, 1]);
});

test('a lap in slow motion is not kept', async () => {
  const tab = await openTab();
  tab.enter();
  tab.game.rate.value = 0.5;
  tab.drive(slow, 1);
  tab.game.rate.value = 1;
  tab.drive(slow);
  expect([tab.game.session.value.phase.value, tab.result()]).toEqual(['decided', undefined]);
});

test('the streak is the run of days that reaches today or yesterday', () => {
  const days = [...daysFrom('2026-12-20', 5), ...daysFrom('2026-12-30', 3)];
  const results = new Map(days.map((day) => [day, { day, isOnTheDay: true }]));
  results.set('2026-12-29', { day: '2026-12-29', isOnTheDay: false });
  const streaks = daysFrom('2026-12-31', 4).map((today) => streakOf(results, today));
  expect(streaks).toEqual([3, 3, 3, 0].map((current) => ({ current, longest: 5 })));
});

test('the time to the next day is rounded up', () => {
  const times = ['00:00:00', '22:59:30', '23:59:59'].map((time) => Date.parse(`${DAY}T${time}Z`));
  expect(times.map(timeToNextDay)).toEqual(['24 h 0 min', '1 h 1 min', '1 min']);
});

test('a backup brings days back as re-driving shows them, and refuses what is not of its day', async () => {
  const tab = await (await openTab()).lap(fast);
  const driftDay = '2027-01-05';
  const drifted = noviceGo(driftDay);
  tab.enter(driftDay);
  await vi.waitUntil(() => tab.game.isReady());
  tab.drive(drifted);
  await tab.settle();
  const parts = ({ table }) => [{ ...dailyPart, table }];
  const exported = await exportAll(await profile.openTab(), new SettingStore(), parts(tab));
  const file = JSON.parse(JSON.stringify(exported));
  const [row] = file.progress.daily;
  row.value = 1;
  file.progress.daily.push(
    { ...row, day: NEXT },
    { ...row, drive: { ...row.drive, assisted: true } },
  );

  profile.clear();
  const [fresh, collections] = [await openTab(), await profile.openTab()];
  const verify = async (drive) => review(drive);
  const checked = await checkBackup(file, collections, { verify, parts: parts(fresh) });
  await importAll(checked, collections, new SettingStore());
  expect(checked.refused.join()).toMatch(/not driven on that day's track.*assistance/);
  expect([...fresh.log.results.value.values()]).toMatchObject([
    { day: DAY, value: fast.cost, isOnTheDay: true, targets: TARGETS },
    { day: driftDay, value: -drifted.cost, isScore: true, isOnTheDay: false },
  ]);
});

test('where two releases set different medals, the easier of each is kept', () => {
  const held = { day: DAY, value: 20, isScore: false, isOnTheDay: true, targets: TARGETS };
  const merged = DAY_FORMAT.better(held, {
    ...held,
    targets: { ...TARGETS, bronze: 70, gold: 21 },
  });
  expect(merged.targets).toEqual({ ...TARGETS, gold: 21 });
  expect(DAY_FORMAT.better(merged, held)).toBe(merged);
});

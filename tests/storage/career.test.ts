import { signal } from '@preact/signals-core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createDriver } from '../../src/ai/driver.ts';
import { careerPart, cupsPart, medalsPart } from '../../src/app/career-backup.ts';
import { paintLock } from '../../src/app/progress.ts';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { EVENTS, findEvent } from '../../src/race/career/series.ts';
import { paintOpensAt, totalOf } from '../../src/race/career/unlocks.ts';
import { keepChosenPaints } from '../../src/race/paints.ts';
import { Runner } from '../../src/race/runner.ts';
import { openAwards } from '../../src/storage/awards.ts';
import { checkBackup, exportAll, importAll } from '../../src/storage/backup.ts';
import { BestTable } from '../../src/storage/best-table.ts';
import { recordGo } from '../../src/storage/career-progress.ts';
import { freeAward } from '../../src/storage/free-medals.ts';
import { heldIn } from '../../src/storage/held-medals.ts';
import { SettingStore } from '../../src/storage/setting-store.ts';
import { specFor } from '../career/goes.ts';
import laps from '../cases/laps.json';
import { review } from '../support/review.ts';
import { useProfile } from '../support/storage.ts';

const profile = useProfile();
const event = findEvent('circuit-trial');
const BEST = 5.75;

/** The best lap of Circuit, after a wait that makes it only just earn the medal. */
function lapFor(medal, fields = {}) {
  const ticks = Math.floor((event.targets[medal] - BEST) * 120);
  return parseDrive({ laps: 1, inputs: [{ ticks }, ...laps[0].drive.inputs], ...fields });
}

async function openTab() {
  const awards = openAwards();
  await Promise.all([awards.career.load(), awards.medals.load()]);
  const cups = new BestTable('careerCups', cupsPart.table.format);
  const parts = [
    { ...careerPart, table: awards.career },
    { ...medalsPart, table: awards.medals },
    { ...cupsPart, table: cups },
  ];
  const [collections, settings] = [await profile.openTab(), new SettingStore(() => {})];
  const verify = async (drive) => review(drive);
  return {
    ...awards,
    cups,
    medal: () => heldIn(awards.career.items.value)[event.id],
    async drive(drive, at = event) {
      const offer = vi.spyOn(awards.career, 'offer');
      const go = recordGo(awards.career, at, [drive]);
      await offer.mock.results[0]?.value;
      offer.mockRestore();
      return go;
    },
    backup: async () => JSON.parse(JSON.stringify(await exportAll(collections, settings, parts))),
    import: async (data) =>
      importAll(await checkBackup(data, collections, { verify, parts }), collections, settings),
  };
}

afterEach(() => vi.useRealTimers());

describe('no medal is lost or doubled', () => {
  test('by a worse go, or by winning it again', async () => {
    const tab = await openTab();
    const goes = [];
    for (const medal of ['bronze', 'gold', 'gold', 'silver'])
      goes.push(await tab.drive(lapFor(medal)));
    expect(
      goes.map(({ medal, before, after }) => [medal, totalOf(before), totalOf(after)]),
    ).toEqual([
      ['bronze', 0, 1],
      ['gold', 1, 3],
      ['gold', 3, 3],
      ['silver', 3, 3],
    ]);
    expect((await openTab()).medal()).toBe('gold');
  });

  test.each([
    ['gold', 'bronze'],
    ['bronze', 'gold'],
    ['gold', 'gold'],
  ])('by two tabs that win %s and %s at once', async (...medals) => {
    const tabs = [await openTab(), await openTab()];
    await Promise.all(tabs.map((tab, index) => tab.drive(lapFor(medals[index]))));
    await profile.deliver();
    for (const { career } of [...tabs, await openTab()]) {
      await career.load();
      expect(totalOf(heldIn(career.items.value))).toBe(3);
    }
    expect((await tabs[0].career.table.read()).size).toBe(1);
  });

  test('by a full store: it is held, exported, and stored once there is room', async () => {
    const tab = await openTab();
    await tab.drive(lapFor('bronze'));
    const makeRoom = profile.fill();
    await tab.drive(lapFor('gold'));
    expect([tab.medal(), (await openTab()).medal()]).toEqual(['gold', 'bronze']);
    expect(profile.events).toContain('not saved');
    expect((await tab.backup()).progress.career).toMatchObject([{ medal: 'gold' }]);
    makeRoom();
    await tab.career.offer({ ...tab.career.items.value.get(event.id), id: 'another' });
    expect([tab.career.unsaved.size, (await openTab()).medal()]).toEqual([0, 'gold']);
  });

  test('by a clock that is set back', async () => {
    const tab = await openTab();
    const driveOn = (day, medal) => {
      vi.useFakeTimers({ toFake: ['Date'], now: new Date(day) });
      return tab.drive(lapFor(medal));
    };
    await driveOn('2030-01-01', 'silver');
    await driveOn('2001-01-01', 'gold');
    await driveOn('2040-01-01', 'bronze');
    expect((await openTab()).medal()).toBe('gold');
  });

  test('by targets that have been made harder, even after a better go or through a backup', async () => {
    const easier = { ...event, targets: { bronze: 99, silver: 98, gold: 97, top: 1 } };
    const tab = await openTab();
    await tab.drive(lapFor('bronze'), easier);
    const { medal, result } = await tab.drive(lapFor('silver'));
    expect([medal, tab.medal()]).toEqual(['silver', 'gold']);
    const backup = await tab.backup();
    profile.clear();
    const fresh = await openTab();
    await fresh.import(backup);
    expect(fresh.career.items.value.get(event.id)).toMatchObject({ medal: 'gold', result });
  });

  test('by a damaged row, which is set aside and exported', async () => {
    const damaged = { format: 9, id: event.id };
    await (await openTab()).career.table.change([], () => new Map([[event.id, damaged]]));
    const tab = await openTab();
    await tab.drive(lapFor('silver'));
    expect((await tab.backup()).progress.career).toMatchObject([{ medal: 'silver' }, damaged]);
    expect(profile.events).toContain('damaged');
  });
});

test('targets that have been eased raise the medal', async () => {
  const tab = await openTab();
  await tab.drive(lapFor('gold'), { ...event, targets: { bronze: 4, silver: 3, gold: 2, top: 1 } });
  expect(tab.medal()).toBe('gold');
});

test('an assisted drive earns nothing, with the reason', async () => {
  const tab = await openTab();
  expect((await tab.drive(lapFor('gold', { assisted: true }))).refused).toContain('assistance');
  expect(tab.career.items.value.size).toBe(0);
});

describe('a backup', () => {
  async function backupWith(medal) {
    const tab = await openTab();
    await tab.drive(lapFor(medal));
    await tab.medals.offer(freeAward(review(lapFor(medal)).bests.standing, event.targets));
    const backup = await tab.backup();
    profile.clear();
    return backup;
  }

  test('is format 2 only if it has progress', async () => {
    expect(await (await openTab()).backup()).not.toHaveProperty('progress');
    expect([(await (await openTab()).backup()).format, (await backupWith('gold')).format]).toEqual([
      1, 2,
    ]);
  });

  test('adds what is better, and names it', async () => {
    const [gold, bronze] = [await backupWith('gold'), await backupWith('bronze')];
    const tab = await openTab();
    await tab.import(bronze);
    expect((await tab.import(gold)).progress.map(({ lines }) => lines)).toEqual([
      [expect.stringMatching(/^Four gates: \d+\.\d{3}, Gold medal$/)],
      ['Circuit, Classic: Gold medal'],
      [],
    ]);
    for (const again of [gold, bronze]) expect((await tab.import(again)).kept).toBe(2);
    expect(tab.medal()).toBe('gold');
  });

  test.each([
    [(row) => ({ ...row, medal: 'gold' }), 'does not earn its medal'],
    [(row) => ({ ...row, result: 6 }), 'does not give 6'],
    [(row) => ({ ...row, drives: [{ ...row.drives[0], assisted: true }] }), 'assistance'],
    [(row) => ({ ...row, drives: [] }), 'drive'],
    [() => 7, 'must be an object'],
  ])('has what its drives do not bear out refused (%#)', async (alter, reason) => {
    const backup = await backupWith('bronze');
    for (const rows of Object.values(backup.progress)) rows[0] = alter(rows[0]);
    const tab = await openTab();
    const { refused } = await tab.import(backup);
    expect(refused).toEqual(Array(2).fill(expect.stringContaining(reason)));
    expect([tab.career.items.value.size, tab.medals.items.value.size]).toEqual([0, 0]);
  });

  test('has a drive of another event, and an unknown event or part, refused by name', async () => {
    const backup = await backupWith('bronze');
    const [row] = backup.progress.career;
    backup.progress.career.push({ ...row, id: 'first-bends' }, { ...row, id: 'moon' });
    backup.progress.seasons = [{}];
    const tab = await openTab();
    expect((await tab.import(backup)).refused).toEqual([
      'progress.career[1]: its drive does not count: another track',
      'progress.career[2]: id: there is no event "moon"',
      'progress.seasons: is unknown to this Slipline; update Slipline',
    ]);
    expect(tab.medal()).toBe('bronze');
  });

  test('of format 1 may have a field of its own called progress', async () => {
    const report = await (await openTab()).import({ backup: true, format: 1, progress: 'half' });
    expect(report.refused).toEqual([]);
  });
});

test('checking a backup’s medal leaves the page time', async () => {
  const tab = await openTab();
  await tab.drive(lapFor('bronze'));
  let [now, hasPaused] = [0, false];
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 5));
  setTimeout(() => (hasPaused = true));
  await careerPart.check(tab.career.items.value.get(event.id));
  expect(hasPaused).toBe(true);
});

describe('an unfinished cup', () => {
  const cup = EVENTS.find(({ kind }) => kind === 'cup');
  /** A race that is left after so many ticks. */
  const raceOf = (ticks, round = 0) => {
    const runner = new Runner(specFor(cup, round), { seats: [() => 0], createDriver });
    while (runner.world.state.tick < ticks) runner.step();
    return runner.drive();
  };
  const ticksIn = ({ cups }) => cups.items.value.get(cup.id)?.drives[0].tapes[0].ticks;

  async function backupOf(drives) {
    const tab = await openTab();
    await tab.cups.offer({ id: cup.id, drives });
    const backup = await tab.backup();
    profile.clear();
    return backup;
  }

  test('comes with a backup, but never in place of the player’s own', async () => {
    const [first, second] = [await backupOf([raceOf(10)]), await backupOf([raceOf(20)])];
    const { progress } = await (await openTab()).import(first);
    expect(progress.flatMap(({ lines }) => lines)).toEqual([`${cup.title}: after 1 of 2 races`]);
    expect((await (await openTab()).import(second)).kept).toBe(1);
    const tab = await openTab();
    await tab.cups.load();
    expect(ticksIn(tab)).toBe(10);
  });

  test.each([
    [[1], 'another track'],
    [[0, 1], 'no race to come'],
  ])('of the rounds %j is refused', async (rounds, reason) => {
    const backup = await backupOf(rounds.map((round) => raceOf(10, round)));
    const tab = await openTab();
    expect((await tab.import(backup)).refused).toEqual([expect.stringContaining(reason)]);
    expect(ticksIn(tab)).toBeUndefined();
  });
});

test('a paint that was chosen before it had to be earned stays open', () => {
  const settings = { paints: [signal(13)], ownPaints: signal([]) };
  keepChosenPaints(settings.paints, settings.ownPaints);
  const locks = () => [0, 12, 13].map((paint) => paintLock({ settings }, paint));
  expect(locks()).toEqual([undefined, paintOpensAt(12), undefined]);
  settings.paints[0].value = 0;
  expect(locks()).toEqual([undefined, paintOpensAt(12), undefined]);
});

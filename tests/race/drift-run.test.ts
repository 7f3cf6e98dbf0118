import { describe, expect, test, vi } from 'vitest';
import { CueCaller } from '../../src/audio/cue-caller.ts';
import { Listener } from '../../src/audio/listener.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { driftOutcome } from '../../src/games/grip/hud/drift-outcome.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import { drift, rally } from '../../src/games/grip/rules/two-axle-cars.ts';
import { findMode } from '../../src/games/modes.ts';
import { PLAYS } from '../../src/race/plays.ts';
import { Replay } from '../../src/race/replay.ts';
import { featuredIn } from '../../src/race/review.ts';
import { checkBackup, exportAll, importAll } from '../../src/storage/backup.ts';
import { listRecords } from '../../src/storage/record-rows.ts';
import { SettingStore } from '../../src/storage/setting-store.ts';
import { summaryOf } from '../../src/ui/results/summary.ts';
import { nameOf } from '../audio/voices.ts';
import { createDrifter } from '../support/drifter.ts';
import { createGame, play } from '../support/game.ts';
import { review } from '../support/review.ts';
import { useProfile } from '../support/storage.ts';

const { track } = findBuiltIn('crossover');
const [BOLD, TIMID] = [{ pace: 0.9 }, { pace: 0.7 }];
const sent = (drive) => JSON.parse(JSON.stringify(driveToJson(drive)));

/** `go` drives a whole run, with the first player in the given style. */
async function driftGame(selection = {}) {
  const drivers = [createDrifter(BOLD), createDrifter(TIMID)];
  const seats = [0, 1].map((seat) => (world, car) => drivers[seat](world, car));
  const game = createGame(seats, { track, ...selection });
  const go = (style = BOLD) => {
    drivers[0] = createDrifter(style);
    game.restart();
    for (let seconds = 0; seconds < 60 && !game.session.value.isOver; seconds++) play(game, 1, 20);
    return game.session.value;
  };
  game.choose({ play: PLAYS.drift });
  await vi.waitFor(() => expect(game.isReady()).toBe(true), { timeout: 60_000, interval: 1 });
  return Object.assign(game, { go });
}

const said = (game) => {
  const session = game.session.value;
  const { headline, figure, lines } = summaryOf(
    session,
    game.challenger.value,
    driftOutcome(session),
  );
  return [headline, figure, ...lines.map(({ lead = '', text = '' }) => lead + text)];
};

const author = await driftGame();
const run = author.go();
const { score } = run.drifts[0];

test('a drift run takes the Drift car in place of Classic, and choosing Classic leaves it', async () => {
  const game = await driftGame();
  game.choose({ play: PLAYS.free, vehicle: classic });
  const after = (changes) => {
    game.choose(changes);
    return [game.selection.value.play.id, ...game.session.value.world.vehicles.map(({ id }) => id)];
  };
  expect(after({ play: PLAYS.drift })).toEqual(['drift', 'drift']);
  expect(after({ vehicle: rally })).toEqual(['drift', 'rally']);
  expect(after({ players: 2, cars: [rally, classic] })).toEqual(['drift', 'rally', 'rally']);
  expect(after({ players: 1, vehicle: classic })).toEqual(['free', 'classic']);
  after({ play: PLAYS.drift });
  expect(after({ mode: findMode('lanes') })[0]).toBe('free');
});

test('only a higher score is a record, the record is the ghost, and no lap time is kept', async () => {
  const game = await driftGame();
  const low = game.go(TIMID).drifts[0].score;
  expect(low).toBeGreaterThan(0);
  game.go(BOLD);
  expect(said(game)).toEqual(
    expect.arrayContaining([`${score} points`, 'New record!', `Old record: ${low} points`]),
  );
  game.go(TIMID);
  expect(said(game)).toContain(`Record: ${score} points`);
  expect(game.saved.map(({ kind, value }) => [kind, value])).toEqual([
    ['drift', low],
    ['drift', score],
  ]);
  game.restart();
  play(game, 1);
  expect(game.ghostRace.best).toBe(game.saved[1]);
  expect(game.session.value.frame.ghost).toBeDefined();
  game.choose({ play: PLAYS.trial });
  play(game, 1);
  expect(game.session.value.frame.ghost).toBeUndefined();
});

test('a bank, a loss and a record each have their sound', () => {
  const names = [];
  const caller = new CueCaller(new Listener(), { play: (cue) => names.push(nameOf(cue)) });
  const chain = author.heard.find(({ kind, end }) => kind === 'chain' && !end.mishap);
  caller.hear(chain);
  caller.hear({ ...chain, end: { ...chain.end, mishap: 'wall' } });
  caller.hear(author.heard.find(({ kind }) => kind === 'record'));
  caller.afterTick(run.world, 1);
  expect(names).toEqual(['chain banked', 'chain lost', 'best']);
});

test('a run with help is scored but sets no record', async () => {
  const game = await driftGame();
  game.rate.value = 0.99;
  expect(game.go().drifts[0].score).toBe(score);
  expect(game.saved).toEqual([]);
  expect(said(game)).toContain('Unranked: driven with assistance');
});

describe('a link', () => {
  test('claims its score, which re-driving must give', () => {
    const file = sent(run.drive());
    expect(file.claim.drift).toBe(score);
    expect(featuredIn(review(parseDrive(file)))).toMatchObject({ kind: 'drift', value: score });
    const claiming = (fields) => () => review(parseDrive({ ...file, ...fields }));
    expect(claiming({ claim: { drift: score + 1 } })).toThrow(
      `claims ${score + 1}, but the drive scores ${score}`,
    );
    expect(claiming({ car: 'classic', tuning: {}, claim: { drift: 0 } })).toThrow('scores none');
  });

  test('of a run cut short is verified, and is nothing to beat', async () => {
    const game = await driftGame();
    play(game, 8);
    const { result, bests, drifts } = review(parseDrive(sent(game.latestDrive(true))));
    expect(result.drift).toBeGreaterThan(0);
    expect([bests, drifts.length]).toEqual([{}, 1]);
  });

  test('opens as a drift run to beat, but that of a lap as a time trial', async () => {
    const game = await driftGame();
    game.choose({ play: PLAYS.free, vehicle: classic });
    const take = (drive) => {
      const target = featuredIn(review(parseDrive(sent(drive))));
      game.challenge({ name: '', bests: { [target.kind]: target } }, target.drive.scenario);
      return [game.selection.value.play.id, game.vehicle.value];
    };
    expect(take(run.drive())).toEqual(['drift', drift]);
    game.go(TIMID);
    expect(said(game)).toContain(`To beat: ${score} points`);
    game.choose({ play: PLAYS.trial });
    expect(game.challenger.value).toBeUndefined();
    expect(take(game.go().drive())).toEqual(['trial', drift]);
    game.choose({ play: PLAYS.drift });
    expect(game.challenger.value).toBeUndefined();
  });
});

test('a replay has the score of each moment, and tells of the same chains', () => {
  const heard = [];
  const replay = new Replay(review(run.drive()), (event) => heard.push(event));
  for (const tick of [replay.ticks, 700, 0, 1200]) {
    replay.seek(tick);
    expect(replay.drifts[0].at(replay.world.state.tick)).toEqual(run.drifts[0].at(tick));
  }
  replay.seek(0);
  while (replay.isPlaying.value) replay.advance(0.05, () => {});
  const chains = (events) => events.filter(({ kind }) => kind === 'chain');
  expect(chains(heard)).toEqual(chains(author.heard));
  const banked = chains(heard).filter(({ end }) => !end.mishap);
  expect(banked.reduce((sum, { end }) => sum + end.points, 0)).toBe(score);
});

test('of two players the higher score wins, and neither sets a record', async () => {
  const game = await driftGame({ players: 2 });
  const session = game.go({ pace: 0.5 });
  const [first, second] = session.drifts.map((each) => each.score);
  expect(second).toBeGreaterThan(first);
  expect(said(game).slice(0, 2)).toEqual(['Player 2 wins', `${second} points`]);
  expect(game.saved).toEqual([]);
  expect(review(session.drive()).drifts[1].score).toBe(second);
});

describe('a backup', () => {
  const profile = useProfile();

  test('carries a drift record, unless its drive does not give that score', async () => {
    const settings = new SettingStore(() => {});
    const tab = await profile.openTab();
    await tab.records.save(author.saved[0]);
    const backup = JSON.parse(JSON.stringify(await exportAll(tab, settings)));
    backup.records.push({ ...backup.records[0], value: 2 * score });
    profile.clear();
    const fresh = await profile.openTab();
    const checked = await checkBackup(backup, fresh, { verify: async (drive) => review(drive) });
    const { refused } = await importAll(checked, fresh, settings);
    expect(refused).toEqual([`records[1]: its drive does not give ${2 * score}`]);
    const { entries } = await listRecords(fresh.records);
    expect(entries).toMatchObject([{ item: { kind: 'drift', value: score } }]);
  });
});

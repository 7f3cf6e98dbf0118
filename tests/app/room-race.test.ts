import { expect, test, vi } from 'vitest';
import { createDriver } from '../../src/ai/driver.ts';
import { RoomFixtures } from '../../src/app/room-race-fixtures.ts';
import { steerWatching } from '../../src/app/room-race-watching.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { FIRST_RULES } from '../../src/formats/room-parts.ts';
import { Pad } from '../../src/input/pad.ts';
import { Replay } from '../../src/race/replay.ts';
import { standingsOf } from '../../src/race/standings.ts';
import { describeAwaited } from '../../src/ui/results/room-result.tsx';
import { summaryOf } from '../../src/ui/results/summary.ts';
import { choicesOf, Rig } from '../server/rig.ts';
import { createGame, watch } from '../support/game.ts';
import { review } from '../support/review.ts';

const set = (signal, value) => Object.assign(signal, { value });
const ready = (...pages) => {
  for (const { client } of pages) client.send({ type: 'ready', isReady: true });
};

/** A page in the rig's room, whose player is a computer driver. */
function openPage(rig, name, options = {}) {
  const client = rig.join(name, options);
  const game = createGame([createDriver('medium', 1)]);
  const hooks = {
    dress: (fixture) => fixture,
    askToLeave: vi.fn(),
    onRace: vi.fn(),
    onAbandoned: vi.fn(),
  };
  const { screens } = game;
  const fixtures = new RoomFixtures({ race: game, screens }, client, 'CODE', hooks);
  const frame = (seconds) => {
    client.ping();
    if (screens.name.value === 'editor') screens.advanceUnseen(seconds);
    else screens.advance(seconds, () => {});
  };
  rig.frames.add(frame);
  return {
    ...{ client, game, screens, hooks, fixtures, frame },
    get session() {
      return game.session.value;
    },
  };
}

/** Ann hosts, so Bob's car is not the first. */
function openRoom(rules = {}) {
  const rig = new Rig();
  const pages = [openPage(rig, 'Ann'), openPage(rig, 'Bob', { choices: { car: 'rally' } })];
  pages[0].client.send({ type: 'rules', rules: { ...FIRST_RULES, laps: 1, ...rules } });
  rig.run(500);
  return { rig, pages };
}

function startRace(rules?) {
  const { rig, pages } = openRoom(rules);
  ready(...pages);
  rig.until(() => pages.every(({ session }) => !session.canPause && session.world.state.tick > 60));
  const [first, second] = pages.toSorted((a, b) => a.session.feed.car - b.session.feed.car);
  return { rig, pages, first, second };
}

test('practice follows the room’s track, the car that the rules give, and the chosen setup', () => {
  const { rig, pages } = openRoom();
  const [ann, { game, client }] = pages;
  expect([game.track.value.name, game.vehicle.value.id]).toEqual(['Paddock', 'rally']);
  expect(game.fixture.value.address).toEqual({ room: 'CODE' });
  ann.client.send({ type: 'track', track: { builtIn: findBuiltIn('sprint').revision } });
  ann.client.send({ type: 'rules', rules: { ...FIRST_RULES, setup: 'car' } });
  rig.run(500);
  expect([game.track.value.name, game.vehicle.value.id]).toEqual(['Sprint', 'gt']);

  const choices = choicesOf('Bob');
  choices.setups.gt.wing = 0.25;
  client.choose(choices);
  expect(game.session.value.world.tuning.wing).toBe(0.25);
  const session = game.session.value;
  rig.run(3000);
  expect(game.session.value).toBe(session);
});

test('the editor stays open when the track changes, and gives way to a race', () => {
  const { rig, pages } = openRoom();
  const [ann, bob] = pages;
  bob.screens.open({ name: 'editor' });
  ann.client.send({ type: 'track', track: { builtIn: findBuiltIn('sprint').revision } });
  rig.run(500);
  expect(bob.screens.name.value).toBe('editor');
  ready(ann, bob);
  rig.run(500);
  expect([bob.screens.name.value, bob.game.track.value.name]).toEqual(['race', 'Sprint']);
  expect(bob.hooks.onRace).toHaveBeenCalledTimes(1);
});

test('nothing on the page halts, slows or restarts the race', () => {
  const { rig, second } = startRace();
  const { game, screens, session } = second;
  const replayed = review(session.drive());
  const acts = [
    () => screens.hold(),
    () => screens.togglePause(),
    () => set(game.isDialogOpen, true),
    () => set(game.rate, 0.25),
    () => game.restart(),
    () => game.garage.tune({ wing: 0 }),
    () => set(screens.hasGraphics, false),
    () => watch(game, replayed),
    () => set(screens.hasGraphics, true),
    () => screens.open({ name: 'editor' }),
  ];
  for (const act of acts) {
    const before = session.world.state.tick;
    act();
    rig.run(500);
    expect(second.session).toBe(session);
    expect(session.world.state.tick - before, String(act)).toBeGreaterThan(50);
  }
  expect(session.repairs).toBe(0);
});

test('any other race is asked about first, and leaving comes back to free play', () => {
  const { second } = startRace();
  const { game, hooks, fixtures, session } = second;
  game.choose({ track: findBuiltIn('sprint').track });
  game.endChallenge();
  expect(game.session.value).toBe(session);
  expect(hooks.askToLeave).toHaveBeenCalledTimes(2);
  fixtures.leave();
  expect(game.fixture.value).toBeUndefined();
  expect([game.track.value.name, game.vehicle.value.id]).toEqual(['Circuit', 'classic']);
  hooks.askToLeave.mock.calls[0][0]();
  expect(game.track.value.name).toBe('Sprint');
});

test('a race sets no record, reaches its result under a replay, and is an ordinary drive', () => {
  const { rig, pages, first, second } = startRace({ rivals: 1 });
  const { game, session } = second;
  const recentLaps = game.services.recentLaps.value;
  rig.until(() => session.phase.value === 'decided');
  game.screens.open({ name: 'replay', replay: new Replay(review(session.drive())) });
  game.heard.length = 0;
  rig.until(() => pages.every((page) => page.session.hash.value));
  expect(game.heard).toEqual([]);
  expect(session.hash.value).toBe(first.session.hash.value);
  expect(game.saved).toEqual([]);
  expect(game.services.recentLaps.value).toBe(recentLaps);

  const drive = game.latestDrive(true);
  expect(game.past.followedIn(drive)).toBe(1);
  const shared = review(parseDrive(JSON.parse(JSON.stringify(driveToJson(drive, 'packed')))));
  expect(shared.result.hash).toBe(session.hash.value);
  const replay = new Replay(shared);
  replay.seek(replay.ticks);
  const order = standingsOf(replay.world, replay.trails, undefined, replay.out);
  expect(order.map(({ car }) => replay.names[car])).toEqual(
    session.result().map(({ name }) => name),
  );
  const { place } = session.result().find(({ car }) => car === 1);
  expect(summaryOf(session).headline).toBe(['You win!', '2nd place', '3rd place'][place - 1]);

  const late = openPage(rig, 'Cy');
  rig.run(500);
  expect(late.hooks.onRace).not.toHaveBeenCalled();
  expect(late.game.fixture.value.title).toBe('Practice');
});

test('a latecomer watches, changes car by steering, and is told who won', () => {
  const { rig, first } = startRace({ rivals: 1 });
  const late = openPage(rig, 'Cy');
  const { session } = late;
  const pad = new Pad();
  rig.frames.add(steerWatching(session, pad));
  const after = (act) => {
    act();
    rig.run(200);
    return session.followed.value;
  };
  expect(session.players).toEqual([]);
  expect(after(() => pad.press('right', 'key'))).toEqual([1]);
  expect(after(() => pad.release('key'))).toEqual([1]);
  expect(after(() => pad.tilt('stick', -0.6, 0, 0))).toEqual([0]);
  // The watched car leaves the track.
  expect(after(() => first.session.retire(0))).toEqual([1]);
  expect(summaryOf(first.session).headline).toBe('No finish');
  rig.until(() => session.hash.value);
  expect(summaryOf(session).headline).toBe(`${session.result()[0].name} wins`);
});

test('someone who races alone has a result, finished or not', () => {
  const rig = new Rig();
  const ann = openPage(rig, 'Ann');
  ready(ann);
  rig.until(() => !ann.session.canPause && ann.session.hasStarted);
  const late = openPage(rig, 'Cy');
  ann.session.retire(0);
  rig.until(() => ann.session.isOver && late.session.isOver);
  expect([ann, late].map(({ session }) => summaryOf(session).headline)).toEqual([
    'No finish',
    'No finish',
  ]);
});

test('an abandoned race says why, and gives way to practice', () => {
  const { rig, pages } = openRoom();
  ready(...pages);
  rig.run(1000);
  pages[0].client.send({ type: 'stop' });
  for (const { hooks, game } of pages) {
    expect(hooks.onAbandoned.mock.calls).toEqual([[expect.stringContaining('called it off')]]);
    expect(game.fixture.value.title).toBe('Practice');
  }
});

test('a result names those who are awaited, or counts them if they are many', () => {
  const members = [...'ABCDE'].map((name) => ({ name }));
  const said = (from, to) =>
    describeAwaited(members.slice(from, to), members[1]).replace(/[\u2068\u2069]/g, '');
  expect([said(0, 0), said(2, 3), said(0, 3), said(0, 5)]).toEqual([
    'Everyone is ready.',
    'Waiting for C.',
    'Waiting for you, A and C.',
    'Waiting for you and 4 others.',
  ]);
});

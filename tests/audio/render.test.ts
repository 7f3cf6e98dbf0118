import { afterAll, beforeAll, expect, test } from 'vitest';
import { band, between, level, peak, pitch } from './measure.ts';
import { openStudio } from './studio.ts';
import { ALL_CUES } from './voices.ts';

/** Below the smallest step of 16-bit sound. */
const SILENT = 2 ** -15;

let studio;
beforeAll(async () => {
  studio = await openStudio();
});
afterAll(() => studio.close());

const held = async (car, options) => (await studio.render('held', { cars: [car], ...options }))[0];

test('the pitch rises with speed, within a gear and from gear to gear', async () => {
  const pitches = [];
  for (const vx of [0, 40, 100, 200, 320, 540]) pitches.push(pitch(await held({ vx })));
  for (let i = 1; i < pitches.length; i++) expect(pitches[i]).toBeGreaterThan(1.1 * pitches[i - 1]);
});

test('slow motion lowers the pitch', async () => {
  const slow = pitch(await held({ vx: 200 }, { rate: 0.25 }));
  expect(slow).toBeLessThan(0.75 * pitch(await held({ vx: 200 })));
});

test('load makes the engine louder and brighter', async () => {
  const [pulling, coasting] = [await held({ vx: 200 }), await held({ vx: 200 }, { load: 0 })];
  const brightness = (samples) => band(samples, 800, 1600) - band(samples, 40, 400);
  expect(level(pulling)).toBeGreaterThan(level(coasting) + 3);
  expect(brightness(pulling)).toBeGreaterThan(brightness(coasting) + 3);
});

test('tyres squeal more as slip grows, and gravel rumbles instead', async () => {
  const coast = (slip, surface) => held({ vx: 200, slip }, { load: 0, surface });
  const squeal = (samples) => band(samples, 760, 1120);
  const [straight, drifting, sliding] = [await coast(0), await coast(0.35), await coast(-0.7)];
  expect(squeal(drifting)).toBeGreaterThan(squeal(straight) + 5);
  expect(squeal(sliding)).toBeGreaterThan(squeal(drifting) + 4);
  expect(band(await coast(0, 'gravel'), 380, 480)).toBeGreaterThan(band(straight, 380, 480) + 5);
  expect(squeal(await coast(0.7, 'gravel'))).toBeLessThan(squeal(sliding) - 3);
});

test('each car has its own note at a moderate level, which follows its gearing', async () => {
  const notes = [];
  for (const car of ['drift', 'rally', 'gt']) {
    const samples = await held({ vx: 90 }, { car, seconds: 0.6 });
    notes.push(pitch(samples));
    expect(level(samples)).toBeGreaterThan(-34);
    expect(level(samples)).toBeLessThan(-22);
  }
  expect(notes[1]).toBeGreaterThan(1.2 * notes[0]);
  expect(notes[2]).toBeGreaterThan(1.2 * notes[1]);
  const long = await held({ vx: 90 }, { car: 'gt', setup: { gearing: 1.3 }, seconds: 0.6 });
  expect(pitch(long)).toBeLessThan(0.95 * notes[2]);
});

test('the Drift car revs free when its rear wheels spin', async () => {
  const note = async (rear) =>
    pitch(await held({ vx: 60 }, { car: 'drift', axles: { rear }, seconds: 0.6 }));
  expect(await note({ push: 100, reserve: 1, skid: 1 })).toBeGreaterThan(1.4 * (await note({})));
});

test('lifting makes only the Rally car blow off, and the handbrake rattles', async () => {
  const rise = async (car, change, load, low) => {
    const samples = await held({ vx: 100 }, { car, change, load, seconds: 0.7 });
    return band(samples, low, low + 400) - band(between(samples, 0, 0.45), low, low + 400);
  };
  expect(await rise('rally', 'lift', 1, 4000)).toBeGreaterThan(8);
  expect(await rise('gt', 'lift', 1, 4000)).toBeLessThan(0);
  expect(await rise('gt', 'handbrake', 0, 2600)).toBeGreaterThan(8);
});

test('sliding front tyres squeal higher than rear ones', async () => {
  const tilt = async (end) => {
    const samples = await held(
      { vx: 200 },
      { car: 'drift', load: 0, axles: { [end]: { skid: 1, slip: 0.4 } }, seconds: 0.6 },
    );
    return band(samples, 1340, 1540) - band(samples, 960, 1120);
  };
  expect(await tilt('front')).toBeGreaterThan(10);
  expect(await tilt('rear')).toBeLessThan(-10);
});

test('a rival in another kind of car has that car’s engine', async () => {
  const withRival = async (y, isMixed) =>
    (
      await studio.render('held', { cars: [{}, { y, vx: 90 }], choice: { isMixed }, seconds: 0.6 })
    )[1];
  const alone = await withRival(9000, false);
  const note = async (isMixed) =>
    pitch((await withRival(20, isMixed)).map((sample, at) => sample - alone[at]));
  expect(await note(true)).toBeGreaterThan(1.5 * (await note(false)));
});

test('a harder impact is louder', async () => {
  const hit = async (speed) => peak(await held({}, { load: 0, events: [['wall', 0, speed]] }));
  expect(await hit(250)).toBeGreaterThan(2 * (await hit(30)));
});

test.for([
  ['pause', 0.8],
  ['mute', 0.8],
  ['away', 0.8],
  ['end', 2.2],
])('%s silences even a crash', async ([change, silentFrom]) => {
  const samples = await held({ vx: 200 }, { change, events: [['wall', 0, 300]], seconds: 2.5 });
  expect(level(between(samples, 0.3, 0.5))).toBeGreaterThan(-40);
  expect(peak(between(samples, silentFrom))).toBeLessThan(SILENT);
});

test('a rival is heard quietly on its own side, and not from afar', async () => {
  const withRival = (y) => studio.render('held', { cars: [{}, { y, vx: 300 }], load: 0 });
  const note = (samples) => band(samples, 160, 180);
  const [left, right] = await withRival(50);
  expect(note(right)).toBeGreaterThan(note(left) + 4);
  expect(note(right)).toBeLessThan(band(await held({ vx: 300 }, { load: 0 }), 160, 220) - 6);
  expect(note((await withRival(400))[1])).toBeLessThan(note(right) - 8);
});

test('two players have a side each', async () => {
  const cars = [{ vx: 60 }, { vx: 540 }];
  const [left, right] = await studio.render('held', { cars, choice: { players: 2 } });
  expect(pitch(left)).toBeLessThan(120);
  expect(pitch(right)).toBeGreaterThan(240);
});

test('the worst pile-up at full volume does not clip', async () => {
  const cars = Array.from({ length: 8 }, (_, car) => ({ x: car, vx: 900, slip: 1, checkpoint: 1 }));
  const kinds = ['crash', 'wall', 'bump', 'hit', 'dash', 'gate', 'lap', 'finish', 'coin', 'loot'];
  const events = kinds.flatMap((kind) => cars.map((_, car) => [kind, car, 2000]));
  for (const players of [1, 2]) {
    const scene = { cars, events, volume: 1, seconds: 3, choice: { players } };
    const loudest = Math.max(...(await studio.render('held', scene)).map(peak));
    expect(loudest).toBeGreaterThan(0.4);
    expect(loudest).toBeLessThan(0.95);
  }
});

test('nothing is heard until the player first drives', async () => {
  const [samples] = await studio.render('driven', { throttle: 0, seconds: 1 });
  expect(peak(samples)).toBe(0);
});

test.for([
  ['grip', 'engine'],
  ['newtona', 'thrusters'],
  ['bumper', 'motor'],
  ['lanes', 'cruiser'],
  ['lab', 'steps'],
])('%s is heard through its %s, at a moderate level', async ([mode]) => {
  const [samples] = await studio.render('driven', { mode, seconds: 1 });
  expect(level(samples)).toBeGreaterThan(-48);
  expect(level(samples)).toBeLessThan(-22);
});

test('a replay is heard until it runs out', async () => {
  const [samples] = await studio.render('driven', { asReplay: 1, seconds: 2.5 });
  expect(level(between(samples, 0.3, 1))).toBeGreaterThan(-40);
  expect(level(between(samples, 1.6, 2))).toBeLessThan(-60);
  expect(peak(between(samples, 2.3))).toBeLessThan(SILENT);
});

test('every cue sounds, and has died away before the next', async () => {
  const spacing = 2;
  const [samples] = await studio.render('cues', { spacing });
  Object.keys(ALL_CUES).forEach((name, index) => {
    const start = spacing * (index + 1);
    expect(peak(between(samples, start, start + 1)), name).toBeGreaterThan(0.02);
    expect(peak(between(samples, start + 1.8, start + spacing)), name).toBeLessThan(SILENT);
  });
});

import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { BUILT_IN_TRACKS } from '../../src/formats/built-in-tracks.ts';
import { bundle } from '../support/bundle.ts';

let studio;
beforeAll(async () => {
  studio = await bundle('tests/support/trackside.ts');
});

const shareOf = (frames, isSo) => frames.filter(isSo).length / frames.length;
const WIDE = { w: 1280, h: 720 };
const TALL = { w: 390, h: 640 };

test.each(BUILT_IN_TRACKS.map(({ id }, at) => [id, at % 2 ? TALL : WIDE]))(
  'a lap of %s is cut into shots of 2 to 6 s that hold the car in clear view',
  (id, pane) => {
    const film = studio.filmOf(id);
    const director = film.directed();
    const takes = studio.takesOf(film, director);
    for (const { start, end } of takes) {
      expect(end - start).toBeGreaterThan(1.999);
      expect(end - start).toBeLessThan(6.001);
    }
    expect(new Set(takes.map(({ camera }) => camera.kind)).size).toBeGreaterThanOrEqual(
      Math.min(3, takes.length - 1),
    );
    const frames = studio.screen(film, director, pane);
    expect(frames.filter(({ isInFrame, isBuried }) => !isInFrame || isBuried)).toEqual([]);
    expect(shareOf(frames, ({ isHidden }) => isHidden)).toBeLessThan(0.03);
    expect(frames.filter(({ size }) => size < 0.12 || size > 0.8)).toEqual([]);
  },
);

let race;
const raceFilm = () => {
  race ??= studio.filmOf('circuit', { cars: 6, laps: 5 });
  return race;
};

test('the shot at a time is the same whatever was watched before', () => {
  const film = raceFilm();
  const { replay } = film;
  const inOrder = film.directed();
  studio.takesOf(film, inOrder);
  fc.assert(
    fc.property(fc.nat(replay.ticks), (tick) => {
      replay.seek(tick);
      expect(film.directed().shotOf(replay.frame, 1.5)).toEqual(inOrder.shotOf(replay.frame, 1.5));
    }),
    { numRuns: 6 },
  );
});

test('however a lap is driven, the car stays in the picture and the camera out of the scenery', () => {
  const ids = fc.constantFrom('circuit', 'rally', 'paddock', 'dustbowl');
  fc.assert(
    fc.property(
      ids,
      fc.constantFrom('easy', 'medium'),
      fc.nat(),
      fc.boolean(),
      (id, level, seed, isCalm) => {
        const film = studio.filmOf(id, { level, seed });
        const frames = studio.screen(film, film.directed({ isCalm }), WIDE);
        expect(frames.filter(({ isInFrame, isBuried }) => !isInFrame || isBuried)).toEqual([]);
        expect(shareOf(frames, ({ isHidden }) => isHidden)).toBeLessThan(0.05);
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 4) },
  );
});

test('a race cuts to its fights and to the winner on the line, unless a car has been picked', () => {
  const film = raceFilm();
  const director = film.directed();
  const takes = studio.takesOf(film, director);
  const finishes = film.replay.timings.map((timing) => timing.lapStart(5) ?? Infinity);
  const flag = Math.min(...finishes);
  expect(
    new Set(takes.filter(({ rival }) => rival !== undefined).map(({ car }) => car)).size,
  ).toBeGreaterThan(1);
  expect(director.takeAt(flag - 0.01).car).toBe(finishes.indexOf(flag));
  expect(new Set(studio.takesOf(film, film.directed({ car: 4 })).map(({ car }) => car))).toEqual(
    new Set([4]),
  );
});

test('with reduced motion no camera rides with the car or zooms', () => {
  const film = raceFilm();
  const director = film.directed({ isCalm: true });
  for (const { camera, start, end } of studio.takesOf(film, director)) {
    expect(['bend', 'straight', 'helicopter']).toContain(camera.kind);
    const spreads = [start + 0.1, end - 0.1].map((seconds) => {
      film.replay.seek(120 * seconds);
      return director.shotOf(film.replay.frame, 1.5).framing.spread;
    });
    expect(spreads[0]).toBe(spreads[1]);
  }
  expect(shareOf(studio.screen(film, director, WIDE), ({ isInFrame }) => isInFrame)).toBe(1);
});

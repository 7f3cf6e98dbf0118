import { parseTrack } from '../../src/formats/track-file.ts';

/** A track file of one road. `places` are x, y and any fields of the point; `all` goes on every point. */
export function roadFile(places, { closed = true, all = {}, ...fields } = {}) {
  const points = places.map(([x, y, own]) => ({ x, y, width: 80, ...all, ...own }));
  return { format: 2, roads: [{ closed, points }], ...fields };
}

export const roadTrack = (places, options) => parseTrack(roadFile(places, options));

/** Clockwise on the screen, from the top. */
export function circle(radius, count = 8, centre = radius + 200) {
  return Array.from({ length: count }, (_, i) => [
    centre + radius * Math.sin((2 * Math.PI * i) / count),
    centre - radius * Math.cos((2 * Math.PI * i) / count),
  ]);
}

const pairs = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));

/** Roads that try the barriers, as track files. */
export const AWKWARD_ROADS = {
  hairpin: roadFile(
    pairs('300,100 600,110 800,160 825,180 800,200 600,215 450,300 500,500 200,480 110,250'),
  ),
  needle: roadFile(pairs('300,100 600,110 800,170 808,176 800,182 560,260 500,500 110,400')),
  touching: roadFile(
    pairs(
      '150,150 300,200 500,270 700,200 850,150 900,300 850,450 700,400 500,325 300,400 150,450 100,300',
    ),
    { all: { left: 'grass', right: 'gravel' } },
  ),
  eight: roadFile(
    pairs('250,120 420,220 580,400 750,500 900,310 750,120 580,220 420,400 250,500 100,310'),
    { all: { left: 'grass', right: 'grass' } },
  ),
  stage: roadFile(
    [
      [260, 100],
      [600, 120, { surface: 'gravel', left: 'grass', width: 120 }],
      [800, 300, { surface: 'ice', width: 50 }],
      [600, 480, { right: 'gravel', runOff: 70 }],
      [350, 450],
    ],
    { closed: false },
  ),
};

/** A wavy ring of about 25,000 units, with run-off outside. */
export const LONG_CIRCUIT = roadFile(
  Array.from({ length: 96 }, (_, i) => {
    const turn = (2 * Math.PI * i) / 96;
    const radius = 2350 + 430 * Math.sin(9 * turn) + 110 * Math.sin(23 * turn);
    return [3100 + radius * Math.sin(turn), 3100 - radius * Math.cos(turn)].map(Math.round);
  }),
  { all: { left: 'grass' }, name: 'Long circuit' },
);

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  csvOf,
  gpxOf,
  gpxPoints,
  importText,
  KIDNEY,
  noisyLaps,
  onGlobe,
  strayFrom,
} from '../support/outlines.ts';

const read = (name) => readFileSync(new URL(`../cases/outlines/${name}`, import.meta.url), 'utf8');
const json = JSON.stringify;
const OVAL = read('oval.csv');
const ROWS = OVAL.slice(OVAL.indexOf('\n') + 1);
const GLOBE = KIDNEY.map((point) => onGlobe(point));
const RING = [...GLOBE, GLOBE[0]];
const PIT_LANE = [KIDNEY[10], [300, 150], [230, 230], KIDNEY[32]].map((point) => onGlobe(point));
const line = (coordinates, type = 'LineString') => ({ type, coordinates });
const feature = (geometry, name) => ({ type: 'Feature', properties: { name }, geometry });
const collection = (...features) => json({ type: 'FeatureCollection', features });
const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg">${body}</svg>`;
const drawn = (points) => points.map(([x, y]) => `${x.toFixed(2)},${(-y).toFixed(2)}`).join(' ');
const table = (header, rows) => `${header}\n${rows.map((row) => row.join(',')).join('\n')}`;

test.each([
  ['semicolons and decimal commas', OVAL.replaceAll(',', ';').replaceAll('.', ',')],
  ['quoted decimal commas', OVAL.replace(/(-?\d+)\.(\d+)/g, '"$1,$2"')],
  ['a space after each comma', OVAL.replaceAll(',', ', ')],
  ['units in its cells', OVAL.replaceAll('.00,', '.00 m,')],
  ['numbers above its header', `Session,1,2\nRate,10\n${OVAL}`],
  ['numbers in its title, and no header', `Oval,2024,2\n${ROWS}`],
  [
    'a clock and no header',
    ROWS.trim()
      .split('\n')
      .map((row, i) => `${i / 2},${row}`)
      .join('\n'),
  ],
  ['tabs', OVAL.replaceAll(',', '\t')],
  ['spaces', OVAL.replaceAll(',', '   ')],
  ['a title, a blank line and a footnote', `"Oval": 2024, survey\n\n${OVAL}\nEnd of data\n`],
  ['comments', `// An oval\n${OVAL.replace('\n-150', '\n# half-way\n-150')}`],
  ['no header', ROWS],
  ['a title and no header', `Oval\n${ROWS}`],
  ['a byte order mark and CRLF', `\ufeff${OVAL.replaceAll('\n', '\r\n')}`],
  [
    'other columns, in another order',
    `id,Y (m),X (m)\n${ROWS.replace(/^(.*?),(.*?),.*/gm, 'p,$2,$1')}`,
  ],
])('a CSV with %s reads as the clean one does', async (_, text) => {
  expect(await importText(text)).toEqual(await importText(OVAL));
});

test('oval.geojson is an oval of its size on the globe', async () => {
  const oval = Array.from({ length: 90 }, (_, i) => (i * Math.PI) / 45);
  const points = oval.map((turn) => [166.8 * Math.cos(turn), 89 * Math.sin(turn)]);
  expect(strayFrom((await importText(read('oval.geojson'))).draft, points)).toBeLessThan(12);
});

test.each([
  ['x and y', csvOf(KIDNEY)],
  [
    'kilometres',
    table(
      'x (km),y (km)',
      KIDNEY.map((at) => at.map((metres) => metres / 1000)),
    ),
  ],
  [
    'feet',
    table(
      'x_ft,y_ft',
      KIDNEY.map((at) => at.map((metres) => metres / 0.3048)),
    ),
  ],
  [
    'millimetres',
    table(
      'X [mm],Y [mm]',
      KIDNEY.map((at) => at.map((metres) => metres * 1000)),
    ),
  ],
  [
    'latitude first',
    table(
      'Time,GPS Latitude,Lat G,GPS Longitude',
      GLOBE.map(([x, y], i) => [i, y, 0, x]),
    ),
  ],
  ['longitude first', table('lng,lat', GLOBE)],
  [
    'unnamed degrees that can be only one way round',
    table(
      '',
      KIDNEY.map((point) => onGlobe(point, [136, 35]).reverse()),
    ),
  ],
  [
    'a line across the date line',
    json(
      line(
        KIDNEY.map((point) => onGlobe(point, [180, -17])).map(([x, y]) => [
          x > 180 ? x - 360 : x,
          y,
        ]),
      ),
    ),
  ],
  ['a Feature', json(feature(line(RING)))],
  ['a Point for each fix', collection(...GLOBE.map((at) => feature(line(at, 'Point'))))],
  ['a Polygon', json(line([RING], 'Polygon'))],
  [
    'a MultiLineString in any order',
    json(
      line([RING.slice(0, 51), RING.slice(120), RING.slice(50, 121).reverse()], 'MultiLineString'),
    ),
  ],
  [
    'a pit lane beside it',
    collection(feature(line(PIT_LANE)), feature(line(GLOBE[0], 'Point')), feature(line(RING))),
  ],
  [
    'a pit lane that forks from it',
    json(
      line([RING.slice(0, 11), PIT_LANE, RING.slice(10, 33), RING.slice(32)], 'MultiLineString'),
    ),
  ],
  ['a GPX route', `<gpx><rte>${gpxPoints(KIDNEY, 'rtept')}</rte></gpx>`],
  ['GPX segments', gpxOf(KIDNEY.slice(0, 70), [], KIDNEY.slice(71))],
  ['an SVG polygon', svg(`<polygon points="${drawn(KIDNEY)}"/>`)],
  [
    'SVG transforms',
    svg(
      `<g transform="rotate(90)"><path transform="translate(5 9) scale(2,-2)" d="M${drawn(KIDNEY.map(([x, y]) => [-y / 2, -x / 2]))}z"/></g>`,
    ),
  ],
  [
    'SVG sub-paths',
    svg(`<path d="M${drawn(KIDNEY.slice(0, 90))} M${drawn([...KIDNEY.slice(89), KIDNEY[0]])}"/>`),
  ],
  [
    'SVG decoration',
    svg(
      `<defs><path id="a" d="M${drawn(KIDNEY)}z"/><circle r="9000"/></defs><rect x="-900" y="-900" width="1800" height="1800" stroke="red"/><circle cx="700" r="80"/><path d="M0 0l20 5-20 5z"/><use href="#a" stroke="#000"/><use href="#a" stroke="#fff"/><text>Kidney</text>`,
    ),
  ],
])(
  '%s gives the circuit, with north up, from its first point and in its direction',
  async (_, text) => {
    const { draft } = await importText(text, { scale: 3.5 });
    const [{ closed, points }] = draft.roads;
    expect(closed).toBe(true);
    expect(strayFrom(draft, KIDNEY)).toBeLessThan(10);
    const east = Math.max(...KIDNEY.map(([x]) => x)) + Math.min(...KIDNEY.map(([x]) => x));
    expect(Math.abs(points[0].x - draft.size.w / 2 - 3.5 * (KIDNEY[0][0] - east / 2))).toBeLessThan(
      10,
    );
    expect(points[1].y).toBeLessThan(points[0].y);
  },
);

test('SVG arcs are followed', async () => {
  const { draft } = await importText(
    svg('<path d="M0 0h200a50 50 0 0 1 0 100H0A50 50 0 0 1 0 0"/>'),
    { scale: 4 },
  );
  const arc = (x, sign) =>
    Array.from({ length: 31 }, (_, i) => [
      x + sign * 50 * Math.sin((i * Math.PI) / 30),
      sign * 50 * Math.cos((i * Math.PI) / 30),
    ]);
  expect(strayFrom(draft, [...arc(200, 1), ...arc(0, -1)], 4)).toBeLessThan(10);
});

describe('a GPS trace', () => {
  test.each([
    { laps: 2, fixes: 70, jitter: 2 },
    { laps: 5, fixes: 150, jitter: 4 },
    { laps: 3, fixes: 900, jitter: 1.5 },
    { laps: 1, fixes: 400, jitter: 2, hasTails: false },
  ])('gives one lap: %o', async (drive) => {
    const { draft } = await importText(gpxOf(noisyLaps(drive)));
    expect(draft.roads[0].closed).toBe(true);
    expect(strayFrom(draft, KIDNEY)).toBeLessThan(35);
    expect(draft.roads[0].points.length).toBeLessThan(45);
  });

  test('is not bent by a wild fix', async () => {
    const fixes = noisyLaps({ laps: 2, fixes: 200, jitter: 1 });
    for (const at of [90, 330]) fixes[at] = [900, -700];
    const { draft, notes } = await importText(gpxOf(fixes));
    expect(strayFrom(draft, KIDNEY)).toBeLessThan(35);
    expect(notes.join()).toContain('about 2 times');
  });
});

test.each([
  [/line 4: column 2 must be a number, not "4o.00"/, OVAL.replace('40.00', '4o.00')],
  [/line 2: has 6 cells.*decimal commas need semicolons/, OVAL.replaceAll('.', ',')],
  [/line 1: no coordinates among the columns \(tick, time\)/, 'tick,time\n1,0.1\n2,0.2\n'],
  [/either column could be the latitude/, table('', GLOBE)],
  [/line 2: a latitude must be from -90 to 90/, 'lat,lon\n136,35\n136.1,35\n'],
  [/no rows of two or more numbers/, 'a,b\nc,d\n'],
  [/at least 2 points that are apart/, 'x,y\n1,1\n1,1\n'],
  [
    /runs over itself too often.*points are in order/,
    csvOf(KIDNEY.toSorted(([a], [b]) => Math.sin(999 * a) - Math.sin(999 * b))),
  ],
  [/line 2: column 1 must be a number, not "#N\/A"/, OVAL.replace('150.00', '#N/A')],
  [
    /y looks like the height/,
    table(
      'x,y,z',
      KIDNEY.map(([x, z]) => [x, x / 50, z]),
    ),
  ],
  [/too large/, 'x,y\n1,1\n1e300,1\n'],
  [/no LineString or Polygon/, json(line([1, 2], 'Point'))],
  [/geometry.coordinates\[1\]: must be a longitude/, json(feature(line([[1, 2], [null]])))],
  [
    /2 separate lines.*"A" and "B"/,
    collection(feature(line(RING), 'A'), feature(line(RING.map(([x, y]) => [x + 1, y])), 'B')),
  ],
  [/no track, route or waypoints/, '<gpx/>'],
  [/point 1: needs a number in both lat and lon/, '<gpx><rte><rtept lat="1"/></rte></gpx>'],
  [/not valid XML at line 1/, '<gpx><rte>'],
  [/no visible path/, svg('<image href="a.png"/>')],
  [/the path "lap" is broken/, svg('<path id="lap" d="M0 0L5"/>')],
  [/too many shapes/, svg('<g id="a"><use href="#a"/></g>')],
])('a bad file is refused: %s', async (message, text) => {
  await expect(importText(text)).rejects.toThrow(message);
});

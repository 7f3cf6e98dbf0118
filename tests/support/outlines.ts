import { boundsOf } from '../../src/authoring/bounds.ts';
import { importOutline } from '../../src/authoring/outlines/import.ts';
import { contentsOfFile } from '../../src/formats/contents.ts';
import { OUTLINE_KINDS } from '../../src/formats/file-kinds.ts';
import { distance, distanceToSegment } from '../../src/sim/geometry.ts';
import { hasClearLine, indexWalls } from '../../src/sim/walls.ts';
import { centreLineOf } from '../../src/track/roads/curve.ts';

/** Imports text as the page and the command line do, by what it holds. */
export async function importText(text, options) {
  const wanted = { name: 'an outline', kinds: OUTLINE_KINDS };
  const { kind, data } = await contentsOfFile(new Blob([text]), wanted);
  return importOutline(kind, data, options);
}

/** A lopsided circuit of about 2 km, as [east, north] in metres. `share` is of a lap. */
function kidneyAt(share) {
  const turn = 2 * Math.PI * share;
  const radius = 260 + 90 * Math.sin(2 * turn + 1) + 60 * Math.sin(3 * turn);
  return [1.2 * radius * Math.cos(turn), radius * Math.sin(turn)];
}

export const KIDNEY = Array.from({ length: 200 }, (_, i) => kidneyAt(i / 200));

/** As [longitude, latitude]. */
export const onGlobe = ([east, north], [longitude, latitude] = [6, 50]) => [
  Number((longitude + east / (111_195 * Math.cos((latitude * Math.PI) / 180))).toFixed(7)),
  Number((latitude + north / 111_195).toFixed(7)),
];

export const csvOf = (points) => `x,y\n${points.map((point) => point.join(',')).join('\n')}\n`;

export const gpxPoints = (points, tag = 'trkpt') =>
  points
    .map((point) => onGlobe(point))
    .map(([lon, lat]) => `<${tag} lat="${lat}" lon="${lon}"/>`)
    .join('\n');

export const gpxOf = (...segments) =>
  `<gpx><trk>${segments.map((points) => `<trkseg>${gpxPoints(points)}</trkseg>`).join('')}</trk></gpx>`;

/** A drive in from the east, some laps with a stop in each, and a drive out, with drift and jitter. */
export function noisyLaps({ laps, fixes, jitter, seed = 1, lapAt = kidneyAt, hasTails = true }) {
  let state = seed;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647 - 0.5;
  };
  const normal = () => 2 * (random() + random() + random());
  const tail = ([x, y], slope) =>
    Array.from({ length: hasTails ? 40 : 0 }, (_, i) => [x + 12 * (i + 1), y + slope * (i + 1)]);
  const path = tail(lapAt(0), -9).reverse();
  for (let share = 0, stop = 0.3; share < laps; share += (1 + random() / 2) / fixes) {
    path.push(lapAt(share % 1));
    if (share < stop) continue;
    path.push(...Array(60).fill(lapAt(share % 1)));
    stop += 1.17;
  }
  let drift = [0, 0];
  return [...path, ...tail(lapAt(0), 9)].map((point) => {
    drift = drift.map((value) => 0.98 * value + 0.4 * normal());
    return point.map((value, axis) => value + drift[axis] + jitter * normal());
  });
}

/** Units by which a draft's road and a circuit in metres differ at most, when their boxes share a centre. */
export function strayFrom(draft, points, scale = 3.5) {
  const { sections } = centreLineOf(draft.roads[0], false);
  const given = points.map(([east, north]) => ({ x: east * scale, y: -north * scale }));
  const [a, b] = [boundsOf(sections), boundsOf(given)];
  const [dx, dy] = [a.x - b.x + (a.w - b.w) / 2, a.y - b.y + (a.h - b.h) / 2];
  const line = given.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
  const furthest = (from, to) =>
    Math.max(
      ...from.map(({ x, y }) =>
        Math.min(...to.map((end, i) => distanceToSegment(to.at(i - 1), end, x, y))),
      ),
    );
  return Math.max(furthest(line, sections), furthest(sections, line));
}

/** The most units of road that a straight line, clear of the walls, saves without missing a gate. */
export function longestCut(track) {
  const [{ sections, length, closed }] = track.layout.lines;
  const walls = indexWalls(track.walls, track.size);
  const gates = track.checkpoints.map(({ x, y, w, h }) => {
    const centre = { x: x + w / 2, y: y + h / 2 };
    return sections.reduce((a, b) => (distance(b, centre) < distance(a, centre) ? b : a)).distance;
  });
  let longest = 0;
  for (const from of sections) {
    const ahead = (at) => (closed ? (at - from.distance + length) % length : at - from.distance);
    const toGate = Math.min(...gates.map(ahead).filter((way) => way >= 0));
    for (const to of sections) {
      const saved = ahead(to.distance) - distance(from, to);
      if (ahead(to.distance) <= toGate && saved > longest && hasClearLine(walls, from, to, 5))
        longest = saved;
    }
  }
  return longest;
}

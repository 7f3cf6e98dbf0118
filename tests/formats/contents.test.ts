import { readFileSync } from 'node:fs';
import { gzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { contentsOfFile } from '../../src/formats/contents.ts';
import { LIMITS } from '../../src/formats/limits.ts';
import { toFragment } from '../../src/formats/link.ts';
import { testTrack } from '../support/drives.ts';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url));
const json = JSON.stringify;
const OURS = ['track', 'draft', 'drive', 'drives', 'tuning', 'setup', 'backup', 'map'];
const open = (content, kinds = OURS) => contentsOfFile(new Blob([content]), { name: 'it', kinds });
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const TRACK = testTrack({ name: 'Nürburg 🏁 \ufffd' });
const LINK = `https://example.org/${toFragment({ kind: 'track', data: TRACK })}`;
const PNG = read('../assets/app/icon-192.png');

describe.each([
  ['UTF-8', (text) => text],
  ['UTF-8 with a mark', (text) => `\ufeff${text}`],
  ['UTF-16LE', utf16],
  ['UTF-16BE', (text) => utf16(text).swap16()],
])('in %s', (_, encode) => {
  test('JSON, a link and a map read alike', async () => {
    for (const text of [json(TRACK), `${LINK}\r\n`]) {
      expect(await open(encode(text))).toEqual({ kind: 'track', data: TRACK });
    }
    const map = String(read('samples/tiled/yard.tmx'));
    expect(await open(encode(map))).toEqual({ kind: 'map', data: map });
  });

  test('a backup may pass 5 MB, with its keys in any order', async () => {
    const backup = { format: 1, tracks: ['x'.repeat(LIMITS.bytes)], backup: true };
    expect((await open(encode(json(backup)))).kind).toBe('backup');
  });
});

test('what PowerShell writes is read', async () => {
  expect((await open(read('cases/files/utf16.track.json'))).kind).toBe('track');
});

test.each([
  [/not valid UTF-8 text: .*Windows-1252/, read('cases/files/windows-1252.track.json')],
  [/not valid UTF-8 text/, Buffer.from('<map name="Café"/>', 'latin1')],
  [/not valid UTF-16LE text/, utf16(json(TRACK)).subarray(0, -1)],
  [/not valid UTF-16BE text/, utf16('{"name":"\ud800"}').swap16()],
  [/UTF-16 with no byte order mark/, utf16(json(TRACK)).subarray(2)],
  [/UTF-32/, Buffer.from([0xff, 0xfe, 0, 0, 0x7b, 0, 0, 0, 0x7d, 0, 0, 0])],
])('text that is not Unicode is refused: %s', async (message, bytes) => {
  await expect(open(bytes)).rejects.toThrow(message);
});

test.each([
  ['track', json({ ...TRACK, backup: true, source: LINK, settings: {}, version: '1' })],
  ['track', json({ checkpoint: [], wall: [] })],
  ['track', `[My track](${LINK})`],
  ['track', `<${LINK}>`],
  ['track', `"${LINK}"`],
  ['track', `[InternetShortcut]\r\nURL=${LINK}\r\nIconIndex=0\r\n`],
  ['track', json({ format: 2, roads: [] })],
  ['track', json({ roads: [{ points: [] }] })],
  ['draft', json({ checkpoints: [], walls: [] })],
  ['drive', json({ inputs: [], backup: 'of Monday', checkpoints: 3 })],
  ['drive', json({ input: [] })],
  ['drive', read('samples/lap.link.txt')],
  ['drives', json([3, { inputs: [] }])],
  ['tuning', json({ engine: 300 })],
  ['tuning', json({ griprate: 7 })],
  ['setup', json({ name: 'Loose', mode: 'grip', tuning: {} })],
  ['setup', read('samples/setup.link.txt')],
  ['backup', read('samples/everything.backup.json')],
  ['map', read('samples/tiled/yard.tmj')],
  ['map', `<?xml version="1.0"?><!-- <html> ${LINK} --><map/>`],
])('a %s is known as one (%#)', async (kind, content) => {
  expect((await open(content)).kind).toBe(kind);
});

test.each([
  [/empty JSON object.*nothing of Slipline’s/, '{}'],
  [/other JSON \(wings, engines\).*nothing of Slipline’s/, json({ wings: 1, engines: {} })],
  [/other JSON/, '[1, 2]'],
  [/package\.json/, read('../package.json')],
  [/a result/, json({ ticks: 1, checkpoint: 0, speed: 3, wallHits: 0 })],
  [/tileset.*Tiled opens it/, '<?xml version="1.0"?>\n<tileset/>'],
  [/tileset/, json({ type: 'tileset' })],
  [/HTML.*browser/, read('../index.html')],
  [/XML from another program/, '<rss/>'],
  [/GPX.*slipline import/, '<gpx/>'],
  [/GeoJSON.*slipline import/, json({ type: 'FeatureCollection', name: 'a', features: [] })],
  [/CSV.*spreadsheet/, 'tick,time\r\n1,0.008\r\n'],
  [/CSV/, utf16('x;y\n1,5;2\n')],
  [/plain text/, 'BMW notes'],
  [/plain text/, 'track = monza'],
  [/a picture/, PNG],
  [/a picture/, Buffer.concat([PNG, Buffer.alloc(LIMITS.bytes)])],
  [/a picture/, '<svg/>'],
  [/a zip.*unpack/, zipSync({ 'a.json': Buffer.from('{}') })],
  [/a compressed archive/, gzipSync(Buffer.from('{}'))],
  [/a PDF/, '%PDF-1.7\n'],
  [/the file is empty/, ''],
  [/line 1.*trailing comma/, `{"source": "${LINK}",}`],
  [/line 1.*comments/, `// My track\n${json(TRACK)}`],
  [/line 1, column 1/, `\`\`\`json\n${json(TRACK)}\n\`\`\``],
  [/limit of 5 MB/, json({ ...TRACK, tracks: 'x'.repeat(LIMITS.bytes) })],
])('anything else is named: %s (%#)', async (message, content) => {
  await expect(open(content)).rejects.toThrow(message);
});

test('a file of ours in the wrong place is sent to the right one', async () => {
  await expect(open(LINK, ['drive'])).rejects.toThrow(/a track link, not it; .*slipline check/);
  await expect(open('[]', ['drive'])).rejects.toThrow(/a list of drives.*slipline run/);
});

test('a file past its limit is not read', async () => {
  const huge = (head, size) => ({ size, slice: () => new Blob([head]) });
  const wanted = { name: 'it', kinds: OURS };
  await expect(contentsOfFile(huge('{"walls":', 6e6), wanted)).rejects.toThrow('limit of 5 MB');
  await expect(contentsOfFile(huge('{"records":', 6e8), wanted)).rejects.toThrow('of 500 MB');
});

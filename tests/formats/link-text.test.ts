import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseLink, toFragment } from '../../src/formats/link.ts';
import { findLinks } from '../../src/formats/link-text.ts';
import { pack, unpack } from '../../src/formats/packing.ts';
import { hashOf } from '../../src/sim/hash.ts';

const SITE = 'https://example.org/my_games/slipline/';
const PROSE = 'and then say what you think of it '.repeat(30);

/** A link whose last part is `inputs`, exactly. */
function linkEnding(ending) {
  const data = { inputs: `${'LZBR_sIw-EQH'.repeat(12).slice(ending.length)}${ending}` };
  return { data, link: SITE + toFragment({ kind: 'drive', data }) };
}

const wrap = (link, width, joint) => link.replace(new RegExp(`.{${width}}`, 'g'), `$&${joint}`);

test.each(['x', '_', '-', '__', '-_'])('a link that ends in %s opens however it is sent', (end) => {
  const { link, data } = linkEnding(end);
  const marks = [
    ...'>"”’…。`\')]*_-~|,;:!?»、）',
    '...',
    '**',
    '__',
    '_.',
    '&gt;',
    '&quot;',
    '</a>',
  ];
  const sent = [
    ...marks.flatMap((mark) => [link + mark, link + encodeURIComponent(mark)]),
    link.replace(/[_-]+$/, ''),
    `${link.replace(/[_-]+$/, '')}.`,
    link.replace(/[_-]/g, '\\$&'),
    link.replace(/_/g, '%5C_'),
    `Try _${link}_ today. Or not. ${PROSE}`,
    `${wrap(link, 60, '\n')} ${PROSE}`,
    `[${link}](${link})`,
    `[${link.slice(0, 70)}…](${link})`,
    `<a href="${link}">my lap</a>`,
    `https://example.com/?url=${encodeURIComponent(link)}&data=05`,
    wrap(link.replace('=', '=3D'), 75, '=\r\n'),
    ...['\r\n', '\n> > ', '\n  ', '%20', '%0D%0A', '\u200b', '\u00ad', '<wbr>', '<br />'].flatMap(
      (joint) => [40, 44, 47, 72].map((width) => wrap(link, width, joint)),
    ),
  ];
  for (const text of sent) expect(parseLink(text), text).toEqual({ kind: 'drive', data });
});

test('a very long link opens when wrapped, and is refused after few readings when cut', () => {
  const data = { inputs: 'LZBR'.repeat(500_000) };
  const text = wrap(toFragment({ kind: 'drive', data }), 76, '\n');
  expect(parseLink(`${text}.`).data).toEqual(data);
  expect(() => parseLink(text.slice(0, -99))).toThrow('cut off');
  expect([...findLinks(text)[0]].length).toBeLessThan(50);
});

test('new links end in a letter or a digit, and hold what they did', () => {
  let padded = 0;
  for (let length = 0; length < 1500; length++) {
    const bytes = Buffer.from(Array.from({ length }, (_, at) => hashOf([at, length])[0]).join(''));
    const text = pack(bytes);
    expect(text).toMatch(/[a-z\d]$/i);
    expect(Buffer.from(unpack(text)).equals(bytes)).toBe(true);
    if (/[_-]AA$/.test(text)) padded++;
  }
  expect(padded).toBeGreaterThan(0);
  fc.assert(
    fc.property(fc.string({ size: 'large' }), (name) => {
      const fragment = toFragment({ kind: 'track', data: { name } });
      expect(fragment).toMatch(/[a-z\d]$/i);
      expect(parseLink(fragment).data).toEqual({ name });
    }),
  );
});

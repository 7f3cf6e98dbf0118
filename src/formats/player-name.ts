// Names and titles come from other people, and are shown side by side.

import * as v from 'valibot';
import { type Schema, text } from './schema.ts';

/** Characters that show as a gap. The last five count as letters or symbols. */
const BLANKS = /[\s\p{Z}\p{Cc}\u115f\u1160\u2800\u3164\uffa0]+/gu;
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cs}]/gu;
/** Emoji and some scripts are spelled with these. */
const JOINER = /\u200c|\u200d|\ufe0f/;
/** Accents past the third on one letter would spill over other lines. */
const HEAPED = /(\p{M}{3})\p{M}+/gu;

/** Cyrillic and Greek letters, in lower case, and the Latin ones that they or their capitals pass for. */
const TWINS = ['авеёкмнорстухѕіјαβεζηικμνορτυχ', 'abeëkmhopctyxsijabezhikmnoptyx'];

/** Text as it is shown: on one line, with single spaces and nothing hidden. */
export function tidy(given: string): string {
  return given
    .replace(/[\u115f\u1160\u3164\uffa0]/g, ' ')
    .replace(UNSEEN, (each) => (JOINER.test(each) ? each : ''))
    .replace(BLANKS, ' ')
    .normalize('NFC')
    .replace(HEAPED, '$1')
    .trim();
}

/** Equal for names that a reader could take for one person's. */
export function nameKey(name: string): string {
  const bare = name.normalize('NFKC').replace(UNSEEN, '').replace(BLANKS, '');
  // By way of capitals, so that ß is ss.
  const letters = [...bare.toLowerCase().toUpperCase().toLowerCase().normalize('NFC')];
  return letters.map((letter) => TWINS[1][TWINS[0].indexOf(letter)] ?? letter).join('');
}

/** Tidied text with something to see in it. */
export function shownText(max: number): Schema<string> {
  const tooLong = `must be at most ${max} characters long`;
  return v.pipe(
    text,
    v.maxLength(max, tooLong),
    v.transform(tidy),
    // Normalising spells a few letters with two characters.
    v.maxLength(max, tooLong),
    v.check((each) => nameKey(each) !== '', 'must not be blank'),
  );
}

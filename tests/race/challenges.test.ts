import fc from 'fast-check';
import { expect, test } from 'vitest';
import { complete } from '../../src/ai/search/rig.ts';
import { readChallenge } from '../../src/authoring/challenges.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { toFragment } from '../../src/formats/link.ts';
import { packDrive } from '../../src/formats/reply-file.ts';
import { trackToJson } from '../../src/formats/track-file.ts';
import { placed, withEntries } from '../../src/race/challenges/board.ts';
import { judgeThread, mainThread, readChat, strays } from '../../src/race/challenges/chat.ts';
import { ghostOf, racedEntries } from '../../src/race/challenges/ghosts.ts';
import { bestEarlierEntry } from '../../src/race/challenges/own-entry.ts';
import { tableLines } from '../../src/race/challenges/words.ts';
import { redrive } from '../../src/race/redrive.ts';
import { addressOf, challengeOf, entryOf, judge, replyOf, SITE } from '../support/challenges.ts';
import { goesOf, taskOf } from '../support/players.ts';

const friday = challengeOf({ lastDay: '2027-01-08' });
const read = (...texts) => complete(readChat(texts, readChallenge));
const boardWith = (entries, challenge = friday) => withEntries({ challenge, entries: [] }, entries);
const rowsOf = (board) => placed(board).map(({ place, name }) => `${place} ${name}`);
const made = (name, value) => ({ name, value, day: '2027-01-01', lap: 0, splits: [], drive: {} });

/** The practised model's go on Paddock. */
function driveOf(car, laps, tuning = {}) {
  const [{ tape }] = goesOf({ ...taskOf('paddock', car, tuning), laps }, 'practised', 1);
  const drive = parseDrive({ format: 2, car, track: 'paddock', tuning, laps, inputs: [] });
  return { ...drive, tapes: [tape] };
}

const judgeDrive = (challenge, drive) =>
  judge(challenge, { name: 'Anna', day: '2027-01-01', drive: packDrive(challenge, drive) });

test('an entry is worth what re-driving gives, up to and on the last day', () => {
  const entry = judge(friday, entryOf(friday, 'Anna', 120, { day: '2027-01-08' }));
  expect([entry.value.toFixed(3), entry.splits.length]).toEqual(['6.749', 4]);
});

const movedCircuit = { ...trackToJson(findBuiltIn('circuit').track), walls: [] };

test.each([
  [{ track: 'sprint' }, 'on another track: Sprint, not Circuit'],
  [{ track: movedCircuit }, 'on another track: Circuit (custom), not Circuit'],
  [{ format: 2, car: 'gt' }, 'in another car: GT, not Classic'],
  [{ mode: 'newtona', track: 'circuit' }, 'in another car'],
  [{ tuning: { engine: 221 } }, 'not a legal setup: Engine is 221, not 220'],
  [{ changes: [{ tick: 9, tuning: { engine: 400 } }] }, 'tuned while driving'],
  [{ assisted: true }, 'driven with assistance'],
  [{ start: { vx: 300 } }, 'not from the start'],
  [{ cars: [{ inputs: [], start: { x: 200 } }] }, 'other cars on the track'],
  [{ claim: { laps: [5.7] } }, 'claims 5.700 s, but the drive takes 5.749 s'],
  [{ day: '2027-01-09' }, 'driven on 2027-01-09, after the last day, 2027-01-08'],
  [{ inputs: [{ ticks: 60, throttle: 1 }] }, 'does not reach the finish'],
  [{ laps: 0 }, 'over another number of laps'],
  [{ inputs: [{ ticks: 216_001 }] }, 'longer than the limit of 30 minutes'],
])('an entry is refused with the reason: %#', (fields, reason) => {
  expect(() => judge(friday, entryOf(friday, 'Anna', 0, fields))).toThrow(reason);
});

test('a legal setup may trade, a fixed one may not, and neither may add power', () => {
  const drive = driveOf('gt', 1, { wing: 0.5 });
  const rules = { track: 'paddock', car: 'gt' };
  const [time] = redrive(drive).laps;
  expect(judgeDrive(challengeOf(rules), drive).value).toBe(time);
  expect(judgeDrive(challengeOf({ ...rules, tuning: { wing: 0.5 } }), drive).value).toBe(time);
  expect(() => judgeDrive(challengeOf({ ...rules, tuning: {} }), drive)).toThrow(
    'not the fixed setup: Wing is 0.5, not 0.7',
  );
  const scenario = { ...drive.scenario, tuning: { ...drive.scenario.tuning, power: 1.01 } };
  expect(() => judgeDrive(challengeOf(rules), { ...drive, scenario })).toThrow(
    'not a legal setup: Power is 1.01, not 1',
  );
});

test('each kind of result takes its own figure, and gives a ghost of it', () => {
  const rules = { track: 'paddock', car: 'drift' };
  const [two, one] = [driveOf('drift', 2), driveOf('drift', 1)];
  const { laps } = redrive(two);
  const [flying, total, drift] = [
    { result: 'flying' },
    { result: 'total', laps: 2 },
    { result: 'drift' },
  ].map((each) => challengeOf({ ...rules, ...each }));
  expect(ghostOf(flying, judgeDrive(flying, two)).run).toMatchObject({
    kind: 'flying',
    lap: 1,
    value: laps[1],
  });
  expect(judgeDrive(total, two).value).toBe(laps[0] + laps[1]);
  expect(redrive(ghostOf(total, judgeDrive(total, two)).run).laps).toEqual(laps);
  expect(judgeDrive(drift, one).value).toBe(redrive(one).drift);
  expect(() => judgeDrive(flying, one)).toThrow('another number of laps');
});

test('the maker’s best is the best earlier drive that keeps to the rules, free drives too', () => {
  const earlier = [{ wait: 24 }, { wait: 12 }, { wait: 0, assisted: true }].map(
    ({ wait, assisted }) => {
      const file = { ...entryOf(friday, '', wait).drive, assisted };
      const { drive } = ghostOf(friday, { ...made('', 0), drive: file }).run;
      const claim = { laps: redrive(drive).laps };
      return {
        drive: { ...drive, claim, scenario: { ...drive.scenario, laps: 0 } },
        day: '2027-01-01',
      };
    },
  );
  expect(complete(bestEarlierEntry(friday, earlier)).value.toFixed(3)).toBe('5.849');
  expect(complete(bestEarlierEntry(challengeOf({ result: 'flying' }), earlier))).toBeUndefined();
});

test('a board keeps each name’s best, and results shown alike share a place', () => {
  const board = boardWith([
    made('Anna', 7),
    made('Bo', 6.0004),
    made('ANNA ', 6.0001),
    made('Cy', 8),
  ]);
  expect(rowsOf(board)).toEqual(['1 ANNA ', '1 Bo', '3 Cy']);
  expect(withEntries(board, [made('cy', 8), made('Bo', 9)])).toBe(board);
  const drift = challengeOf({ car: 'drift', result: 'drift' });
  const scores = boardWith([made('Anna', 70), made('Bo', 900), made('Anna', 400)], drift);
  expect(tableLines(scores, String)).toEqual([
    'Friday',
    'Drift score on Circuit in the Drift, any legal setup',
    '1.  900        Bo',
    '2.  400  −500  Anna',
  ]);
});

test('the order of replies, and their repeats, make no difference', () => {
  const entry = fc.tuple(fc.constantFrom(...'abcd'), fc.integer({ min: 5, max: 9 }));
  fc.assert(
    fc.property(fc.array(entry), (pairs) => {
      const entries = pairs.map(([name, value]) => made(name, value));
      const oneByOne = [...entries.toReversed(), ...entries].reduce(
        (board, each) => withEntries(board, [each]),
        boardWith([]),
      );
      expect(oneByOne.entries).toEqual(boardWith(entries).entries);
    }),
  );
});

test('a board holds the best 200 names, and seven ghosts run: the leader and those just ahead', () => {
  const board = boardWith(Array.from({ length: 250 }, (_, at) => made(`n${249 - at}`, 249 - at)));
  expect(board.entries.at(-1).name).toBe('n199');
  const raced = (...rest) => racedEntries(board, ...rest).map(({ value }) => value);
  expect(raced('n20')).toEqual([0, 14, 15, 16, 17, 18, 19]);
  expect(raced('n0')).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(raced('new')).toEqual([0, 194, 195, 196, 197, 198, 199]);
  expect(raced('n20', ['n3', 'n99'])).toEqual([3, 99]);
});

const wrap = (link, width, joint) => link.replace(new RegExp(`.{${width}}`, 'g'), `$&${joint}`);

test('every reply of a chat is found, however it was sent', () => {
  const prose = 'and no full stop ever comes '.repeat(2000);
  const ways = [
    (link) => `${link}.`,
    (link) => `(${link}), _so_ there`,
    (link) => `${link}and`,
    (link) => `${wrap(link, 20, '\r\n')} ${prose}`,
    (link) => `> ${wrap(link, 54, '\n> > ')}`,
    (link) => wrap(link.replace('=', '=3D'), 75, '=\r\n'),
    (link) => link.replace(/[_-]/g, '\\$&'),
    (link) => `[${link.slice(0, 75)}…](${link})`,
    (link) => `<a href="${link}">${wrap(link, 30, '<wbr>')}</a>`,
    (link) => `https://example.com/?url=${encodeURIComponent(link)}&data=05`,
  ];
  const chat = read(ways.map((way, at) => way(replyOf(friday, `n${at}`, at))).join('\n'));
  expect(chat.unread).toEqual([]);
  const { accepted, refused } = complete(judgeThread(mainThread(chat)));
  expect([accepted.map(({ name }) => name), refused]).toEqual([ways.map((_, at) => `n${at}`), []]);
});

test('what is not a sound reply is named once, and costs no other', () => {
  const [anna, bo] = [replyOf(friday, 'Anna'), replyOf(friday, 'Bo')];
  const plain = toFragment({ kind: 'drive', data: driveToJson(parseDrive({ inputs: [] })) });
  const track = toFragment({ kind: 'track', data: {} });
  const odd = [[], { format: 9 }].map((data) => toFragment({ kind: 'reply', data }));
  const cut = bo.slice(0, -30);
  const chat = read(
    [cut, anna, plain, track, '#reply=yes', ...odd].join(' hm '),
    `${anna} ${plain} ${cut}`,
  );
  expect(mainThread(chat).entries.map(({ name }) => name)).toEqual(['Anna']);
  expect(chat.unread.map(({ reason }) => reason)).toEqual(
    ['cut off', 'ordinary drive link', 'title: is missing', 'update Slipline'].map((each) =>
      expect.stringContaining(each),
    ),
  );
  expect(bo).toContain(chat.unread[0].link);
});

test('a chat is about its last answered challenge, or else the one with most replies', () => {
  const [sprint, next] = [
    challengeOf({ title: 'Old', track: 'sprint' }),
    challengeOf({ title: 'Next' }),
  ];
  const post = (challenge) => addressOf('challenge', challenge);
  const replies = [replyOf(friday, 'Anna'), replyOf(friday, 'Bo'), replyOf(sprint, 'Cy')];
  const about = (...links) => mainThread(read(links.join('\n'))).challenge.title;
  expect(about(...replies)).toBe('Friday');
  expect(about(post(friday), post(sprint), ...replies, post(next), post(friday))).toBe('Old');
  expect(about(post(next), ...replies)).toBe('Next');
  const chat = read(replies.join(' '));
  expect(strays(chat, mainThread(chat).id)).toMatchObject([
    { name: 'Cy', reason: 'it answers another challenge: “Old”, on Sprint in the Classic' },
  ]);
});

test('a chat past a limit is refused before anything is re-driven', () => {
  const many = Array.from({ length: 1001 }, (_, at) => `${SITE}#reply=${4096 + at}1.x`);
  expect(() => read(many.join('\n'))).toThrow('limit of 1000 links');
  expect(() => read(' '.repeat(6e6))).toThrow('limit of 5 MB');
});

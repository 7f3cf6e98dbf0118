import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { addressOf, challengeOf, replyOf } from '../support/challenges.ts';
import { BUILT_CLI, slipline } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const scratch = scratchFolder();
const friday = challengeOf();
const other = challengeOf({ title: 'Other', tuning: {} });
const CHAT = [
  `Anna: ${addressOf('challenge', friday)}`,
  `Bo: ${replyOf(friday, 'Bo', 24)}!`,
  `Cy: ${replyOf(friday, 'Cy', 0, { tuning: { engine: 230 } })}`,
  `Di: ${replyOf(other, 'Di')}`,
].join('\r\n');

const piped = (input, ...args) =>
  spawnSync(process.execPath, [BUILT_CLI, 'board', '-', ...args], { input, encoding: 'utf8' });

test('board ranks the replies of several files, in UTF-16 too', () => {
  const path = scratch.write('chat.txt', Buffer.from(`\ufeff${CHAT}`, 'utf16le'));
  const { status, stdout } = piped(
    `${replyOf(friday, 'Zoë', 12)} ${replyOf(friday, 'bo', 36)}`,
    path,
    '--json',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    challenge: { title: 'Friday', track: 'Circuit' },
    entries: [
      { place: 1, name: 'Zoë', time: 5.849 },
      { place: 2, name: 'Bo', time: 5.949, gap: 0.1 },
    ],
    refused: [
      { name: 'Cy', reason: 'not a legal setup: Engine is 230, not 220' },
      { name: 'Di', reason: expect.stringContaining('another challenge') },
    ],
    others: [{ title: 'Other' }],
  });
});

test('the table is plain text, and --challenge picks another', () => {
  const { stdout } = piped(
    `${CHAT} ${replyOf(other, '\u001b[2J\nEd', 12)}`,
    '--challenge',
    'other',
  );
  expect(stdout.split('\n').slice(0, 4)).toEqual([
    'Other',
    'Standing lap on Circuit in the Classic, stock setup',
    '1.  5.749 s          Di',
    '2.  5.849 s  +0.100  [2J Ed',
  ]);
  expect(stdout).toContain('not whose hands made them or when');
});

test('board fails with the cause when there is nothing to rank', () => {
  expect(piped('hello')).toMatchObject({ status: 1, stderr: expect.stringContaining('found no') });
  expect(slipline('board')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('missing FILE'),
  });
});

test('run re-drives a reply, and says what to do with a bare challenge', () => {
  expect(slipline('run', replyOf(friday, 'Bo', 12)).stdout).toContain('Laps       5.849 s');
  expect(slipline('run', addressOf('challenge', friday)).stderr).toContain('with no drive');
});

import { expect, test } from 'vitest';
import { dailyOf } from '../../src/authoring/daily.ts';
import { parseTrack, trackContentHash } from '../../src/formats/track-file.ts';
import { slipline } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const folder = scratchFolder();
const today = () => new Date().toISOString().slice(0, 10);

test("prints a day's track file, which other commands take", () => {
  const { status, stdout } = slipline('daily', '2027-01-03');
  const file = JSON.parse(stdout);
  expect([status, file.daily]).toEqual([0, { day: '2027-01-03', car: 'gt', goal: 'time' }]);
  expect(trackContentHash(parseTrack(file))).toBe(trackContentHash(dailyOf('2027-01-03').track));
  const checked = slipline('check', folder.write('day.json', stdout), '--car', 'gt', '--json');
  expect(JSON.parse(checked.stdout)).toMatchObject({ ok: true, problems: [] });
});

test('the day is today in UTC by default', () => {
  const before = today();
  const { day } = JSON.parse(slipline('daily').stdout).daily;
  expect([before, today()]).toContain(day);
});

test('a bad date is refused with the cause', () => {
  expect(slipline('daily', '2027-02-29')).toEqual({
    status: 2,
    stdout: '',
    stderr:
      'slipline: "2027-02-29" is not a date: that month has days 1 to 28; see slipline --help\n',
  });
});

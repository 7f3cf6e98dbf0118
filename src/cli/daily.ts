import { dailyOf } from '../authoring/daily.ts';
import { dayAt, dayFault } from '../formats/calendar-day.ts';
import { shorten } from '../formats/schema.ts';
import { trackToJson } from '../formats/track-file.ts';
import { printJson } from './output.ts';
import { type Subcommand, UsageError } from './subcommand.ts';

export const daily: Subcommand = {
  name: 'daily',
  help: "Print a day's track file; today's in UTC by default",
  operands: ['[YYYY-MM-DD]'],
  options: {},

  async run([day = dayAt(Date.now())]) {
    const fault = dayFault(day);
    if (fault) throw new UsageError(`"${shorten(day)}" is not a date: ${fault}`);
    const { track, vehicle, goal } = dailyOf(day);
    // A track file may have fields of its own. This one says which `--car` the day is for.
    printJson({ ...trackToJson(track), daily: { day, car: vehicle.id, goal } });
  },
};

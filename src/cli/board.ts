import { complete } from '../ai/search/rig.ts';
import { readChallenge } from '../authoring/challenges.ts';
import { type Challenge, challengeId } from '../formats/challenge-file.ts';
import { asClaimed } from '../formats/drive.ts';
import { nameKey } from '../formats/player-name.ts';
import { shorten } from '../formats/schema.ts';
import { type ChallengeBoard, placed, withEntries } from '../race/challenges/board.ts';
import {
  type Chat,
  judgeThread,
  mainThread,
  type RefusedLink,
  readChat,
  strays,
  type Thread,
} from '../race/challenges/chat.ts';
import {
  describeRules,
  describeTrack,
  tableLines,
  WHAT_VERIFYING_PROVES,
} from '../race/challenges/words.ts';
import { readText } from './input.ts';
import { print, printJson } from './output.ts';
import type { Subcommand } from './subcommand.ts';

export const board: Subcommand = {
  name: 'board',
  help: 'Rank the replies to a challenge in text files; - is standard input',
  operands: ['FILE…'],
  options: {
    challenge: { value: 'WHICH', help: 'Its title, id or link, if the files hold several' },
    json: { help: 'Print the table as JSON' },
  },

  async run(paths, { challenge: which, json }) {
    const texts: string[] = [];
    for (const path of paths) texts.push(await readText(path));
    const chat = complete(readChat(texts, readChallenge));
    const thread = which === undefined ? mainThread(chat) : findThread(chat, which as string);
    if (!thread && chat.unread.length === 0) throw new Error('found no challenge or reply link');
    const judged = thread && complete(judgeThread(thread));
    const table =
      thread && withEntries<ChallengeBoard>({ ...thread, entries: [] }, judged?.accepted ?? []);
    const refused = [...(judged?.refused ?? []), ...strays(chat, thread?.id ?? ''), ...chat.unread];
    const others = chat.threads
      .filter((each) => each.id !== thread?.id)
      .map((each) => each.challenge);
    if (json) printJson(toJson(table, refused, others));
    else print(toLines(table, refused, others));
    if (!thread) throw new Error('no challenge or reply link could be read');
  },
};

/** Of several with one title, the last. A link's challenge need not be in the chat. */
function findThread({ threads }: Chat, which: string): Thread {
  const linked = complete(readChat([which], readChallenge)).threads.at(0);
  const found = threads.findLast(
    ({ id, challenge }) =>
      id === (linked?.id ?? which) || nameKey(challenge.title) === nameKey(which),
  );
  if (found) return found;
  if (linked) return { ...linked, entries: [] };
  throw new Error(`found no challenge called "${shorten(which)}"`);
}

function summaryOf(challenge: Challenge): object {
  const { title, vehicle, tuning, result, laps, lastDay } = challenge;
  const [id, track] = [challengeId(challenge), describeTrack(challenge)];
  return { id, title, track, car: vehicle.id, tuning, result, laps, lastDay };
}

function toJson(
  table: ChallengeBoard | undefined,
  refused: RefusedLink[],
  others: Challenge[],
): object {
  const isDrift = table?.challenge.result === 'drift';
  const entries = (table ? placed(table) : []).map(({ place, name, value, splits, gap, day }) => ({
    place,
    name,
    time: asClaimed(isDrift ? splits[splits.length - 1] : value),
    score: isDrift ? value : undefined,
    gap,
    day,
  }));
  return {
    challenge: table && summaryOf(table.challenge),
    entries,
    refused,
    others: others.map(summaryOf),
  };
}

function toLines(
  table: ChallengeBoard | undefined,
  refused: RefusedLink[],
  others: Challenge[],
): string[] {
  const format = (value: number): string =>
    table?.challenge.result === 'drift' ? `${value} points` : `${value.toFixed(3)} s`;
  const sections = [
    table ? tableLines(table, format) : [],
    refused.map(
      ({ name, link, reason }) => `Refused: ${name ? `${name} ` : ''}(${link}…): ${reason}`,
    ),
    others.map(
      (each) =>
        `Also here: ${each.title} (--challenge ${challengeId(each)}): ${describeRules(each)}`,
    ),
    table?.entries.length ? [WHAT_VERIFYING_PROVES] : [],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

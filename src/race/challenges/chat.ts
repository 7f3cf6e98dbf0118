// Finds the challenges and replies in pasted text, and judges them.

import { type Challenge, challengeId } from '../../formats/challenge-file.ts';
import { checkSize } from '../../formats/file-size.ts';
import { InputError } from '../../formats/input-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import { isSound, unpackLink } from '../../formats/link.ts';
import { isOfChallenge, type Reading, scanLinks } from '../../formats/link-text.ts';
import { type Entry, parseEntry } from '../../formats/reply-file.ts';
import { isObject } from '../../formats/schema.ts';
import { type JudgedEntry, judgeInSteps } from './judge.ts';
import { describeCourse } from './words.ts';

export interface RefusedLink {
  /** How the link begins, to find it by. */
  link: string;
  /** None if the link could not be read that far. */
  name?: string;
  reason: string;
}

/** One challenge of a chat, with its entries as they were sent. */
export interface Thread {
  id: string;
  challenge: Challenge;
  /** The place of its own link among the chat's links, or −1 if there are only replies. */
  postedAt: number;
  entries: (Entry & { link: string })[];
}

export interface Chat {
  /** In order of first mention. */
  threads: Thread[];
  unread: RefusedLink[];
}

const CUT_OFF = 'the link is cut off or altered; ask for it again';
const NOT_A_REPLY = 'an ordinary drive link, with no name; ask for a reply from the challenge';

/** Each text is a file or a paste. A link that comes twice counts once. */
export function* readChat(
  texts: readonly string[],
  parseChallenge: (data: unknown) => Challenge,
): Generator<number, Chat> {
  const threads = new Map<string, Thread>();
  const unread: RefusedLink[] = [];
  let unpacked = 0;
  for (const [at, reading] of (yield* linksIn(texts)).entries()) {
    const link = startOf(reading);
    const refusal = yield* refusing({ link }, function* () {
      if (!isOfChallenge(reading.kind)) throw new InputError('', NOT_A_REPLY);
      if (!isSound(reading)) throw new InputError('', CUT_OFF);
      const opened = unpackLink(reading);
      unpacked += opened.bytes;
      const { entry, ...rules } = isObject(opened.link.data)
        ? opened.link.data
        : { entry: undefined };
      const challenge = parseChallenge(rules);
      const id = challengeId(challenge);
      const thread = threads.get(id) ?? { id, challenge, postedAt: -1, entries: [] };
      threads.set(id, thread);
      if (reading.kind === 'challenge' && thread.postedAt < 0) thread.postedAt = at;
      if (entry !== undefined || reading.kind === 'reply')
        thread.entries.push({ ...parseEntry(entry), link });
      yield 0;
    });
    if (refusal) unread.push(refusal);
    checkSize(unpacked, LIMITS.unpackedChatBytes);
  }
  return { threads: [...threads.values()], unread };
}

/**
 * What a chat is about: the last challenge posted in it, passing over those that nobody has answered
 * yet. With only replies to go by, it is the one that has the most.
 */
export function mainThread({ threads }: Chat): Thread | undefined {
  const posted = threads.filter(({ postedAt }) => postedAt >= 0);
  posted.sort((a, b) => a.postedAt - b.postedAt);
  return (
    posted.findLast(({ entries }) => entries.length > 0) ??
    posted.at(-1) ??
    threads.toSorted((a, b) => a.entries.length - b.entries.length).at(-1)
  );
}

/** Yields the share done. */
export function* judgeThread({
  challenge,
  entries,
}: Thread): Generator<number, { accepted: JudgedEntry[]; refused: RefusedLink[] }> {
  const accepted: JudgedEntry[] = [];
  const refused: RefusedLink[] = [];
  for (const [at, { link, ...entry }] of entries.entries()) {
    const refusal = yield* refusing({ link, name: entry.name }, function* () {
      const steps = judgeInSteps(challenge, entry);
      let step = steps.next();
      for (; !step.done; step = steps.next()) yield (at + step.value) / entries.length;
      accepted.push(step.value);
    });
    if (refusal) refused.push(refusal);
  }
  return { accepted, refused };
}

/** The entries to every challenge but that one. */
export function strays({ threads }: Chat, id: string): RefusedLink[] {
  return threads
    .filter((thread) => thread.id !== id)
    .flatMap(({ challenge, entries }) => {
      const reason = `it answers another challenge: “${challenge.title}”, on ${describeCourse(challenge)}`;
      return entries.map(({ link, name }) => ({ link, name, reason }));
    });
}

function* refusing(
  who: Omit<RefusedLink, 'reason'>,
  steps: () => Generator<number, void>,
): Generator<number, RefusedLink | undefined> {
  try {
    yield* steps();
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield 0;
    return { ...who, reason: error.message };
  }
}

function startOf({ kind, check }: Reading): string {
  return `#${kind}=${check}`;
}

/** A quotation or a label that shortens a link is left out, if the whole link is there too. */
function* linksIn(texts: readonly string[]): Generator<number, Reading[]> {
  const links = new Map<string, Reading>();
  for (const text of texts) {
    checkSize(text.length);
    for (const reading of scanLinks(text)) {
      if (reading.kind === 'setup' || reading.kind === 'track') continue;
      links.set(startOf(reading) + (isSound(reading) ? `.${reading.body}` : ''), reading);
      if (links.size > LIMITS.links)
        throw new InputError('', `more than the limit of ${LIMITS.links} links; take part of it`);
      yield 0;
    }
  }
  const whole = [...links.values()].filter(isSound).map(startOf);
  const isShortened = (start: string): boolean =>
    whole.some((each) => each.startsWith(start) || start.startsWith(each));
  return [...links.values()].filter((each) => isSound(each) || !isShortened(startOf(each)));
}

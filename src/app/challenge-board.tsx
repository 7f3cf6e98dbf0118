// A challenge's leaderboard, and the replies that come to it.

import { signal } from '@preact/signals';
import { readChallenge } from '../authoring/challenges.ts';
import { type Challenge, challengeId } from '../formats/challenge-file.ts';
import { InputError } from '../formats/input-error.ts';
import { unpackDrive } from '../formats/reply-file.ts';
import { withEntries } from '../race/challenges/board.ts';
import { judgeThread, mainThread, readChat, strays } from '../race/challenges/chat.ts';
import type { JudgedEntry } from '../race/challenges/judge.ts';
import { boardOf, challengeTable, newBoard } from '../storage/challenge-store.ts';
import { finishInSlices } from '../storage/slices.ts';
import { BoardCard } from '../ui/challenges/board-card.tsx';
import type { ChatReport } from '../ui/challenges/paste-box.tsx';
import type { Dialog } from '../ui/kit/dialogs.tsx';
import { withProgress } from '../ui/kit/progress.tsx';
import type { App, Parts } from './app.ts';
import { sendLink } from './challenge-links.tsx';
import { loadBoards, pickGhosts, picks, sendReply, today } from './challenge-play.tsx';
import { drives } from './on-demand.ts';

export interface Taken {
  /** The one that the text is about, if it holds any. */
  challenge?: Challenge;
  report: ChatReport;
}

/** What takes a chat that is dropped on each open board. */
const takers = new WeakMap<Dialog, (text: string) => Promise<void>>();

/**
 * Judges and stores the links in a text. With a `target`, replies to any other challenge are refused;
 * without, each goes to its own board. Nothing is stored until all are judged, so it can be cancelled.
 */
export async function takeChat(
  { dialogs }: Parts<'dialogs'>,
  text: string,
  target?: Challenge,
): Promise<Taken> {
  const { chat, judged } = await withProgress(
    dialogs,
    'Re-driving the replies',
    async (progress, stop) => {
      const chat = await finishInSlices(readChat([text], readChallenge), stop);
      const threads = chat.threads.filter(({ id }) => !target || id === challengeId(target));
      const judged = [];
      for (const [at, thread] of threads.entries()) {
        const share = (done: number): void => progress((at + done) / threads.length);
        judged.push({ ...thread, ...(await finishInSlices(judgeThread(thread), stop, share)) });
      }
      return { chat, judged };
    },
  );
  await challengeTable.load();
  const challenge = target ?? mainThread(chat)?.challenge;
  const id = challenge && challengeId(challenge);
  const accepted = judged.find((each) => each.id === id)?.accepted ?? [];
  const after = challenge ? withEntries(boardOf(challenge), accepted).entries : [];
  const improved = after.filter((entry) => accepted.includes(entry)).map(({ name }) => name);
  for (const each of judged) await challengeTable.offer(newBoard(each.challenge, each.accepted));
  const report = {
    improved,
    unchanged: accepted.length - improved.length,
    refused: [
      ...judged.flatMap(({ refused }) => refused),
      ...(target ? strays(chat, challengeId(target)) : []),
      ...chat.unread,
    ],
    others: judged.filter((each) => each.id !== id).length,
  };
  return { challenge, report };
}

/** For a paste box, whose refusals have nobody else to report them. */
export async function takePaste(
  app: Parts<'dialogs' | 'notices'>,
  text: string,
  target?: Challenge,
): Promise<Taken | undefined> {
  try {
    return await takeChat(app, text, target);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    app.notices.warn(`That text cannot be read: ${error.message}`);
    return undefined;
  }
}

export function takerOnShow({
  dialogs,
}: Parts<'dialogs'>): ((text: string) => Promise<void>) | undefined {
  return takers.get(dialogs.open.value[0]);
}

/** `drive` starts the challenge. */
export function showBoard(
  app: App,
  challenge: Challenge,
  drive: () => void,
  first?: ChatReport,
): Dialog {
  const { dialogs, settings } = app;
  const report = signal(first);
  const take = async (text: string): Promise<void> => {
    report.value = (await takePaste(app, text, challenge))?.report;
  };
  const watch = async (entry: JudgedEntry): Promise<void> => {
    const lap = challenge.result === 'flying' ? entry.lap : 0;
    const watched = unpackDrive(challenge, entry.drive);
    await (await drives()).watchLap(app, watched, lap, () => dialogs.show(card));
  };
  const content = (
    <BoardCard
      {...{ challenge, picks, report, take, watch }}
      today={today()}
      ownName={settings.playerName}
      race={(entries) => pickGhosts(challenge, entries)}
      drive={() => {
        dialogs.close();
        drive();
      }}
      reply={() => sendReply(app, challenge)}
      invite={() => sendLink(app, 'challenge', challenge)}
    />
  );
  const card: Dialog = { title: challenge.title, content };
  takers.set(card, take);
  loadBoards(app);
  return dialogs.show(card);
}

// Answering a challenge, which the daily track does too: results, ghosts and the reply.

import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { dayAt } from '../formats/calendar-day.ts';
import { type Challenge, challengeId } from '../formats/challenge-file.ts';
import { InputError } from '../formats/input-error.ts';
import { nameKey } from '../formats/player-name.ts';
import { packDrive } from '../formats/reply-file.ts';
import { indexOfName } from '../race/challenges/board.ts';
import { ghostOf, racedEntries } from '../race/challenges/ghosts.ts';
import { type JudgedEntry, judgeInSteps } from '../race/challenges/judge.ts';
import type { NamedGhost } from '../race/named-ghost.ts';
import type { RaceControl } from '../race/race-control.ts';
import type { Session } from '../race/session.ts';
import { DT } from '../sim/time.ts';
import { boardOf, challengeTable, claimEntries, newBoard } from '../storage/challenge-store.ts';
import { finishInSlices } from '../storage/slices.ts';
import { ShortLeaderboard } from '../ui/challenges/leaderboard.tsx';
import type { App, Parts } from './app.ts';
import { sendLink } from './challenge-links.tsx';
import type { PageFixture } from './fixtures.ts';

/** The part of a fixture that makes its races count for a challenge. */
export type Answering = Required<Pick<PageFixture, 'ghosts' | 'share'>> & { answers: Challenge };

/** By the id of their challenge, the keys of the names whose ghosts the player has picked. */
export const picks = signal<Record<string, string[]>>({});

const watched = new WeakSet<RaceControl>();
/** The last result that was turned away, and why. */
const refusal = signal<{ session: Session; reason: string } | undefined>(undefined);
/** Settles once the last result is on its board. */
let entering: Promise<void> = Promise.resolve();

export function today(): string {
  return dayAt(Date.now());
}

/** A name may have come from elsewhere, such as a backup, since the player last drove without one. */
export function loadBoards({ settings }: Parts<'settings'>): Promise<void> {
  return claimEntries(settings.playerName.peek());
}

export function answeredIn({ fixture }: RaceControl): Challenge | undefined {
  return (fixture.value as Partial<Answering> | undefined)?.answers;
}

export function answering(app: App, challenge: Challenge): Answering {
  const { race, settings } = app;
  loadBoards(app);
  if (!watched.has(race))
    race.events.listen(({ kind }) => {
      const answered = answeredIn(race);
      if (kind === 'decided' && answered) entering = enterResult(app, answered, race.session.value);
    });
  watched.add(race);
  // Each reading of the store makes new entries, and a new ghost would be traced again.
  const known = new Map<string, NamedGhost>();
  const ghostFor = (entry: JudgedEntry): NamedGhost => {
    const key = `${entry.value} ${entry.name}`;
    known.set(key, known.get(key) ?? ghostOf(challenge, entry));
    return known.get(key) as NamedGhost;
  };
  const picked = computed(() => picks.value[challengeId(challenge)]);
  return {
    answers: challenge,
    ghosts: computed(() =>
      racedEntries(boardOf(challenge), settings.playerName.value, picked.value).map(ghostFor),
    ),
    share: () => sendReply(app, challenge),
  };
}

export function pickGhosts(challenge: Challenge, entries: readonly JudgedEntry[]): void {
  picks.value = {
    ...picks.value,
    [challengeId(challenge)]: entries.map(({ name }) => nameKey(name)),
  };
}

/** The player's own result is judged as anyone's is. It counts for the day on which it began. */
async function enterResult(
  { settings }: Parts<'settings'>,
  challenge: Challenge,
  session: Session,
): Promise<void> {
  const drive = session.drive(challenge.laps);
  const day = dayAt(Date.now() - drive.tapes[0].ticks * DT * 1000);
  const entry = { name: settings.playerName.value, day, drive: packDrive(challenge, drive) };
  try {
    const judged = await finishInSlices(judgeInSteps(challenge, entry));
    await challengeTable.offer(newBoard(challenge, [judged]));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refusal.value = { session, reason: session.unranked ?? error.message };
  }
}

/** For the result card: where the player stands among the others, or why this go does not count. */
export function BoardResult(props: {
  app: Parts<'settings'>;
  challenge: Challenge;
  session: Session;
}): JSX.Element {
  const [board, name] = [boardOf(props.challenge), props.app.settings.playerName.value];
  const hasOthers = board.entries.length > Number(indexOfName(board, name) >= 0);
  const refused = refusal.value?.session === props.session && refusal.value.reason;
  return (
    <>
      {refused && <p data-hud="refused">Not on the leaderboard: {refused}.</p>}
      {hasOthers && <ShortLeaderboard board={board} ownName={name} />}
    </>
  );
}

export async function sendReply(
  app: Parts<'settings' | 'dialogs'>,
  challenge: Challenge,
): Promise<void> {
  await entering;
  await sendLink(app, 'reply', challenge);
}

// Sending a challenge or a reply, and the name that goes with it.

import type { Challenge } from '../formats/challenge-file.ts';
import { indexOfName } from '../race/challenges/board.ts';
import type { JudgedEntry } from '../race/challenges/judge.ts';
import { boardOf, claimEntries } from '../storage/challenge-store.ts';
import { challengeLinkCard } from '../ui/challenges/link-card.tsx';
import { NameForm } from '../ui/challenges/name-card.tsx';
import type { Parts } from './app.ts';

export async function setName({ settings }: Parts<'settings'>, name: string): Promise<void> {
  settings.playerName.value = name;
  await claimEntries(name);
}

export function askName(app: Parts<'settings' | 'dialogs'>, then?: () => void): void {
  const { settings, dialogs } = app;
  const save = async (name: string): Promise<void> => {
    await setName(app, name);
    dialogs.close(card);
    then?.();
  };
  const content = <NameForm name={settings.playerName.value} save={save} />;
  const card = dialogs.showInFront({ title: 'Your name', content });
}

/** Either link brings the player's best on the board. With none, there is only the challenge to send. */
export async function sendLink(
  app: Parts<'settings' | 'dialogs'>,
  wanted: 'challenge' | 'reply',
  challenge: Challenge,
): Promise<void> {
  const { settings, dialogs } = app;
  const name = settings.playerName.value;
  await claimEntries(name);
  const board = boardOf(challenge);
  const entry: JudgedEntry | undefined = board.entries[indexOfName(board, name)];
  if (entry && !name) return askName(app, () => sendLink(app, wanted, challenge));
  const kind = entry ? wanted : 'challenge';
  const card = dialogs.showInFront(
    challengeLinkCard(kind, challenge, entry, () => dialogs.close(card)),
  );
}

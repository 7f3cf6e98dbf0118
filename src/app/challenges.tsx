// Challenges among friends: the list, and the way from it, a link or a chat into a race.

import { signal } from '@preact/signals';
import { isDayChallenge } from '../authoring/challenges.ts';
import { type Challenge, challengeId } from '../formats/challenge-file.ts';
import { InputError } from '../formats/input-error.ts';
import { scanLinks } from '../formats/link-text.ts';
import { grip } from '../games/grip/rules/mode.ts';
import { indexOfName } from '../race/challenges/board.ts';
import { describeResult, describeSetupRule } from '../race/challenges/words.ts';
import { PLAYS } from '../race/plays.ts';
import { boardOf, challengeTable } from '../storage/challenge-store.ts';
import { ChallengeList } from '../ui/challenges/challenge-list.tsx';
import type { ChatReport } from '../ui/challenges/paste-box.tsx';
import type { Dialog } from '../ui/kit/dialogs.tsx';
import type { App, Parts } from './app.ts';
import { showBoard, takeChat, takePaste, takerOnShow } from './challenge-board.tsx';
import { askName } from './challenge-links.tsx';
import { showMaker } from './challenge-maker.tsx';
import { answeredIn, answering, BoardResult, loadBoards, today } from './challenge-play.tsx';
import type { PageFixture } from './fixtures.ts';

/** A total is no time trial, whose result is its last lap. */
const PLAY_OF = {
  standing: PLAYS.trial,
  flying: PLAYS.trial,
  total: PLAYS.free,
  drift: PLAYS.drift,
};

/** The list, or with `challenge` in the query, that one's race. */
export async function openChallenges(app: App, query?: URLSearchParams): Promise<void> {
  await loadBoards(app);
  const id = query?.get('challenge');
  const board = id && challengeTable.items.value.get(id);
  if (board) return drive(app, board.challenge);
  showList(app);
  if (id) app.notices.warn('That challenge is not in this browser. Open its link to join it.');
}

/** Opens a link or a chat, and returns whether what it holds is still on show. */
export async function openChat(app: App, text: string, isFile: boolean): Promise<() => boolean> {
  const taker = isFile && takerOnShow(app);
  if (taker) return taker(text).then(() => () => false);
  const { challenge, report } = await takeChat(app, text);
  if (!challenge) throw new InputError('', report.refused[0].reason);
  const links = [...scanLinks(text)];
  if (links.length === 1 && links[0].kind === 'challenge' && report.refused.length === 0) {
    app.dialogs.close();
    await drive(app, challenge);
    return () => isBeingDriven(app, challenge);
  }
  // A drive that is under way stays where it is.
  if (!app.race.session.value.hasStarted) await drive(app, challenge);
  const card = show(app, challenge, report);
  return () => app.dialogs.open.value.includes(card);
}

function isBeingDriven({ race }: Parts<'race'>, challenge: Challenge): boolean {
  const answered = answeredIn(race);
  return answered !== undefined && challengeId(answered) === challengeId(challenge);
}

function show(app: App, challenge: Challenge, report?: ChatReport): Dialog {
  return showBoard(app, challenge, () => drive(app, challenge), report);
}

async function drive(app: App, challenge: Challenge): Promise<void> {
  if (!isDayChallenge(challenge)) return app.race.enter(fixtureOf(app, challenge));
  const query = new URLSearchParams({ play: 'daily', day: challenge.daily as string });
  await (await import('./daily.tsx')).openDaily(app, query);
}

function fixtureOf(app: App, challenge: Challenge): PageFixture {
  const { title, track, vehicle, tuning, result, laps, lastDay } = challenge;
  const id = challengeId(challenge);
  const runUp = result === 'flying' ? ', after a lap to get up to speed' : '';
  const isClosed = lastDay !== undefined && today() > lastDay;
  const rules = `${describeResult(challenge)}${runUp}. ${vehicle.title}, ${describeSetupRule(challenge)}.`;
  return {
    ...answering(app, challenge),
    id: `challenge/${id}`,
    title,
    brief: isClosed ? `${rules} It closed after ${lastDay}, so new results do not count.` : rules,
    address: { play: 'challenge', challenge: id },
    selection: { mode: grip, vehicle, track, play: PLAY_OF[result] },
    tuning,
    laps,
    home: { label: 'Leaderboard', act: () => void show(app, challenge) },
    result: (session) => ({
      content: (
        <>
          <BoardResult {...{ app, challenge, session }} />
          {indexOfName(boardOf(challenge), app.settings.playerName.value) >= 0 && (
            <p>Share sends your best as a reply.</p>
          )}
        </>
      ),
    }),
  };
}

function showList(app: App): void {
  const { dialogs, settings } = app;
  const report = signal<ChatReport | undefined>(undefined);
  const take = async (text: string): Promise<void> => {
    const taken = await takePaste(app, text);
    if (taken?.challenge) show(app, taken.challenge, taken.report);
    else report.value = taken?.report;
  };
  const content = (
    <ChallengeList
      {...{ dialogs, report, take }}
      today={today()}
      ownName={settings.playerName}
      make={() => showMaker(app, (challenge) => drive(app, challenge))}
      rename={() => askName(app)}
      open={(challenge) => show(app, challenge)}
    />
  );
  dialogs.show({ title: 'Challenges', content });
}

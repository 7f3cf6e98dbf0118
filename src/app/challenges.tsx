// Challenges among friends: the list, making one, and opening a link or a chat.

import { signal } from '@preact/signals';
import { isDayChallenge } from '../authoring/challenges.ts';
import { BUILT_IN_TRACKS } from '../formats/built-in-tracks.ts';
import { type Challenge, challengeId } from '../formats/challenge-file.ts';
import { InputError } from '../formats/input-error.ts';
import { scanLinks } from '../formats/link-text.ts';
import { grip } from '../games/grip/rules/mode.ts';
import { boardKey } from '../race/bests.ts';
import { indexOfName } from '../race/challenges/board.ts';
import type { JudgedEntry } from '../race/challenges/judge.ts';
import { bestEarlierEntry } from '../race/challenges/own-entry.ts';
import { describeResult, describeSetupRule } from '../race/challenges/words.ts';
import { PLAYS } from '../race/plays.ts';
import type { Vehicle } from '../sim/mode.ts';
import { stockTuning, type Tuning } from '../sim/tuning.ts';
import { boardOf, challengeTable, newBoard } from '../storage/challenge-store.ts';
import { collections } from '../storage/collections.ts';
import type { StoredRecord } from '../storage/record-file.ts';
import { finishInSlices } from '../storage/slices.ts';
import { ChallengeList } from '../ui/challenges/challenge-list.tsx';
import { MakeForm } from '../ui/challenges/make-card.tsx';
import type { Intake } from '../ui/challenges/paste-box.tsx';
import type { Dialog } from '../ui/kit/dialogs.tsx';
import type { App, Parts } from './app.ts';
import { showBoard, takeChat, takePaste, takerOnShow } from './challenge-board.tsx';
import {
  answeredIn,
  answering,
  askName,
  BoardResult,
  loadBoards,
  sendLink,
  setName,
  today,
} from './challenge-play.tsx';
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
  const { challenge, intake } = await takeChat(app, text);
  if (!challenge) throw new InputError('', intake.refused[0].reason);
  const links = [...scanLinks(text)];
  if (links.length === 1 && links[0].kind === 'challenge' && intake.refused.length === 0) {
    app.dialogs.close();
    await drive(app, challenge);
    return () => isBeingDriven(app, challenge);
  }
  // A drive that is under way stays where it is.
  if (!app.race.session.value.hasStarted) await drive(app, challenge);
  const card = show(app, challenge, intake);
  return () => app.dialogs.open.value.includes(card);
}

function isBeingDriven({ race }: Parts<'race'>, challenge: Challenge): boolean {
  const answered = answeredIn(race);
  return answered !== undefined && challengeId(answered) === challengeId(challenge);
}

function show(app: App, challenge: Challenge, intake?: Intake): Dialog {
  return showBoard(app, challenge, () => drive(app, challenge), intake);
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
  const intake = signal<Intake | undefined>(undefined);
  const take = async (text: string): Promise<void> => {
    const taken = await takePaste(app, text);
    if (taken?.challenge) show(app, taken.challenge, taken.intake);
    else intake.value = taken?.intake;
  };
  const content = (
    <ChallengeList
      {...{ dialogs, intake, take }}
      today={today()}
      ownName={settings.playerName}
      make={() => showMaker(app)}
      rename={() => askName(app)}
      open={(challenge) => show(app, challenge)}
    />
  );
  dialogs.show({ title: 'Challenges', content });
}

async function findBest(
  { race }: Parts<'race'>,
  challenge: Challenge,
): Promise<JudgedEntry | undefined> {
  const { vehicle, track, tuning = stockTuning(vehicle.parameters) } = challenge;
  const records = await collections.records.load(boardKey({ vehicle, track, tuning }));
  const latest = race.latestDrive(true);
  const earlier = [
    ...(records as StoredRecord[]).map(({ drive, date }) => ({ drive, day: date.slice(0, 10) })),
    ...(latest ? [{ drive: latest, day: today() }] : []),
  ];
  return finishInSlices(bestEarlierEntry(challenge, earlier));
}

function showMaker(app: App): void {
  const { race, dialogs, settings } = app;
  const { mode, vehicle, track, play } = race.selection.value;
  const driven =
    mode === grip
      ? { vehicle, track, daily: answeredIn(race)?.daily }
      : { vehicle: grip.vehicles[0], track: BUILT_IN_TRACKS[0].track };
  const onCar = race.garage.tuning.value;
  const tuningOf = (car: Vehicle): Tuning => (car === vehicle ? onCar : race.garage.own(car));
  const make = async (challenge: Challenge, entry: JudgedEntry | undefined): Promise<void> => {
    dialogs.close();
    if (entry) await setName(app, entry.name);
    await challengeTable.offer(newBoard(challenge, entry && [entry]));
    await drive(app, challenge);
    await sendLink(app, 'challenge', challenge);
  };
  const content = (
    <MakeForm
      {...{ tuningOf, make }}
      driven={{ ...driven, result: play.driftCar ? 'drift' : 'standing' }}
      today={today()}
      ownName={settings.playerName.value}
      findBest={(challenge) => findBest(app, challenge)}
    />
  );
  dialogs.show({ title: 'New challenge', content });
}

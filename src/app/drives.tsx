// Watching, racing and sharing drives: the latest, a record, or one that was received.

import { batch } from '@preact/signals';
import { isCustom, titleOf } from '../formats/built-in-tracks.ts';
import type { Drive } from '../formats/drive.ts';
import { parseDrive } from '../formats/drive-file.ts';
import { featuredLapOf } from '../formats/featured-lap.ts';
import type { Best } from '../race/bests.ts';
import type { Challenger } from '../race/challenge.ts';
import { paintsOf } from '../race/paints.ts';
import { Replay } from '../race/replay.ts';
import { featuredIn, type Review } from '../race/review.ts';
import { type Copy, withClipboard } from '../ui/kit/clipboard.ts';
import { formatBest } from '../ui/kit/format.ts';
import { showRecords } from '../ui/records/record-list.tsx';
import { ReplayBar } from '../ui/replay/replay-bar.tsx';
import { verify } from '../ui/replay/verify.ts';
import { receivedDriveCard, shareDriveCard } from '../ui/sharing/drive-cards.tsx';
import type { Parts } from './app.ts';
import { exportBackup } from './backups.tsx';
import { pickFile, swapCamera } from './commands.ts';

type Watching = Parts<'race' | 'screens' | 'dialogs' | 'notices' | 'frameHooks' | 'settings'>;

export function watch(app: Watching, review: Review, fromTick = 0, onLeave?: () => void): void {
  const { race, screens, dialogs, frameHooks } = app;
  const replay = new Replay(review, race.events.emit);
  const paints = paintsOf(review.drive);
  replay.frame.paints = replay.frame.paints.map((usual, car) => paints[car] ?? usual);
  const own = race.past.followedIn(review.drive);
  replay.car.value = own ?? 0;
  replay.isCarPicked.value = own !== undefined;
  replay.seek(fromTick);
  const content = (
    <ReplayBar
      key={replay}
      {...{ replay, frameHooks }}
      usualCamera={app.settings.camera}
      swapCamera={() => swapCamera(app)}
      leave={() => screens.back()}
    />
  );
  batch(() => {
    dialogs.close();
    screens.open({ name: 'replay', replay, content, onLeave });
  });
}

/** From the start of that lap, counting from 0. */
export async function watchLap(
  app: Watching,
  drive: Drive,
  lap: number,
  onLeave?: () => void,
): Promise<void> {
  const review = await verify(app.dialogs, drive);
  watch(app, review, lap > 0 ? review.timings[0].lapEndTick(lap - 1) : 0, onLeave);
}

function beat(
  { race, dialogs }: Parts<'race' | 'dialogs'>,
  target: Best,
  bests: Challenger['bests'] = { [target.kind]: target },
): void {
  const { scenario } = target.drive;
  const where = isCustom(scenario.track) ? ` on ${titleOf(scenario.track)}` : '';
  dialogs.close();
  race.challenge({ name: formatBest(target) + where, bests }, scenario);
}

function latestDrive(
  { race, screens }: Parts<'race' | 'screens'>,
  toLastLap: boolean,
): Drive | undefined {
  return screens.replay.value?.review.drive ?? race.latestDrive(toLastLap);
}

export async function watchLatest(app: Watching): Promise<void> {
  const drive = latestDrive(app, false);
  if (drive) watch(app, await verify(app.dialogs, drive));
  else app.notices.tell('Drive first, and there will be a replay.');
}

export async function shareLatest(
  app: Parts<'race' | 'screens' | 'dialogs' | 'notices'>,
  copy: Copy,
): Promise<void> {
  const drive = latestDrive(app, true);
  if (drive) app.dialogs.show(shareDriveCard(await verify(app.dialogs, drive), copy));
  else app.notices.tell('Drive first, and it can be shared as a link.');
}

export function openRecords(app: Watching & Parts<'settingStore'>): Promise<void> {
  const { dialogs } = app;
  return showRecords(dialogs, {
    watch: ({ drive, lap }) => watchLap(app, drive, lap),
    beat: (record) => beat(app, record),
    share: ({ drive, kind, lap }) =>
      withClipboard(async (copy) => {
        dialogs.show(
          shareDriveCard(
            await verify(dialogs, drive),
            copy,
            kind === 'score' || kind === 'drift' ? undefined : lap,
          ),
        );
      }),
    exportAll: () => exportBackup(app),
    pickFile,
  });
}

/** Returns whether the drive is still on show: its card, or its replay, which leads back to the card. */
export async function openDrive(
  app: Watching & Parts<'sharedLap'>,
  data: unknown,
): Promise<() => boolean> {
  const { dialogs, screens } = app;
  const review = await verify(dialogs, parseDrive(data));
  app.sharedLap.value = review.bests.standing;
  const card = receivedDriveCard(review, featuredIn(review, featuredLapOf(data)), {
    // A score is made of all its laps, so their ghosts come with it.
    race: (target) => beat(app, target, target.kind === 'score' ? review.bests : undefined),
    watch: () => watch(app, review, 0, () => dialogs.show(card)),
  });
  dialogs.show(card);
  return () => dialogs.open.value.includes(card) || screens.replay.value?.review === review;
}

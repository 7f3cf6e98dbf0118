import type { JSX } from 'preact';
import { isCustom } from '../../formats/built-in-tracks.ts';
import { driveToJson } from '../../formats/drive-file.ts';
import { withFeaturedLap } from '../../formats/featured-lap.ts';
import type { Best } from '../../race/bests.ts';
import { hasGarage } from '../../race/line-up.ts';
import { featuredIn, type Review } from '../../race/review.ts';
import { whyLapUnranked } from '../../race/showing.ts';
import { DT } from '../../sim/time.ts';
import type { Copy } from '../kit/clipboard.ts';
import { Button, Facts } from '../kit/controls.tsx';
import type { Dialog } from '../kit/dialogs.tsx';
import { download } from '../kit/download.ts';
import { formatBest, formatTime, nameOfBest } from '../kit/format.ts';
import { describeSetup } from '../kit/setup-name.ts';
import { TrackMap, TrackTitle } from '../kit/track-identity.tsx';
import { addressOf, LinkBox } from './link-box.tsx';

const LAPS_LISTED = 10;

/** A drive's file does not say which kind of help it had. */
const KINDS_OF_HELP = ' (autopilot, slow motion, or more than three pauses in a lap)';

/** The figure that a drive is known by: that of its featured lap or score, or else its length. */
function figureOf({ result }: Review, featured: Best | undefined): string {
  return featured ? formatBest(featured) : formatTime(result.ticks * DT);
}

function DriveFacts({ review, featured }: { review: Review; featured?: Best }): JSX.Element {
  const { drive, result } = review;
  const unranked = featured ? whyLapUnranked(review, 0, featured.lap) : review.unranked;
  const { mode, vehicle, track, tuning, starts } = drive.scenario;
  const laps = result.laps.slice(0, LAPS_LISTED).map(formatTime).join(', ');
  return (
    <>
      <strong class="figure" data-drive="time">
        {figureOf(review, featured)}
      </strong>
      <p>
        <TrackTitle track={track} />, {featured ? nameOfBest(featured) : 'length of the drive'}.{' '}
        <br />
        <b class="gain">✓ Verified by re-driving</b>
      </p>
      {(track.checkpoints.length > 0 || isCustom(track)) && <TrackMap track={track} />}
      <Facts
        of={{
          Game: mode.title,
          Laps: result.laps.length > 1 && (result.laps.length > LAPS_LISTED ? `${laps}…` : laps),
          Cars: starts.length > 1 && starts.length,
          'Times of': drive.names?.[0],
          Car: hasGarage(mode) && vehicle.title,
          Setup: describeSetup(vehicle, tuning).name,
          Unranked: unranked && unranked + (drive.assisted ? KINDS_OF_HELP : ''),
          Hash: <code data-drive="hash">{result.hash}</code>,
        }}
      />
    </>
  );
}

/** Copies the link. Both of its ends are told of `lap`, if one was chosen. */
export function shareDriveCard(review: Review, copy: Copy, lap?: number): Dialog {
  const { drive } = review;
  const featured = featuredIn(review, lap);
  const toJson = (style: 'readable' | 'packed'): object =>
    withFeaturedLap(driveToJson(drive, style), lap);
  const name = `${drive.scenario.track.name}-${figureOf(review, featured)}.drive.json`;
  const address = addressOf({ kind: 'drive', data: toJson('packed') });
  return {
    title: 'Share this drive',
    content: (
      <>
        <DriveFacts review={review} featured={featured} />
        <LinkBox
          address={address}
          copied={copy(address)}
          save={() => download(name, JSON.stringify(toJson('readable')))}
        />
      </>
    ),
  };
}

export function receivedDriveCard(
  review: Review,
  featured: Best | undefined,
  actions: { race(target: Best): void; watch(): void },
): Dialog {
  return {
    title: 'A shared drive',
    content: (
      <>
        <DriveFacts review={review} featured={featured} />
        <div class="actions">
          {featured && (
            <Button class="primary" onClick={() => actions.race(featured)}>
              {review.bests.standing ? 'Race its ghost' : 'Beat it'}
            </Button>
          )}
          <Button onClick={actions.watch}>Watch</Button>
        </div>
      </>
    ),
  };
}

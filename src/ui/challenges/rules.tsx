import type { JSX } from 'preact';
import type { Challenge } from '../../formats/challenge-file.ts';
import { describeResult, describeSetupRule } from '../../race/challenges/words.ts';
import { Facts } from '../kit/controls.tsx';
import { TrackMap, TrackTitle } from '../kit/track-identity.tsx';

export function Rules({ challenge, today }: { challenge: Challenge; today: string }): JSX.Element {
  const { track, daily, vehicle, lastDay } = challenge;
  return (
    <div class="challenge-rules">
      <TrackMap track={track} />
      <Facts
        of={{
          Track: daily ? (
            `${track.name}, the daily track of ${daily}`
          ) : (
            <TrackTitle track={track} />
          ),
          Car: `${vehicle.title}, ${describeSetupRule(challenge)}`,
          Result: describeResult(challenge),
          'Last day': lastDay && (
            <>
              {lastDay} (UTC) {today > lastDay && <b class="loss">Closed</b>}
            </>
          ),
        }}
      />
    </div>
  );
}

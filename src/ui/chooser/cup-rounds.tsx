import type { JSX } from 'preact';
import { titleOf } from '../../formats/built-in-tracks.ts';
import { type Cup, racesSoFar, roundsOf, trackOfRound } from '../../race/cup.ts';
import { Button } from '../kit/controls.tsx';
import { TrackPicture } from './track-picture.tsx';

/** The cup in progress, which has its own tracks. */
export function CupRounds({ cup, build }: { cup: Cup; build(): void }): JSX.Element {
  const next = racesSoFar(cup).length;
  return (
    <section aria-label="Rounds">
      <header>
        <h3>Rounds</h3>
        <Button onClick={build}>Build a cup…</Button>
      </header>
      <div class="tracks">
        {roundsOf(cup).map((round, at) => (
          <div class="tile">
            <TrackPicture track={trackOfRound(round)} />
            <b>{titleOf(trackOfRound(round))}</b>
            <span class={at === next ? 'badge tuned' : 'badge'}>
              {at === next ? 'Next' : at + 1}
            </span>
          </div>
        ))}
      </div>
    </section>
  );
}

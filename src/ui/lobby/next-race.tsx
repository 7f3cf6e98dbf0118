import type { JSX } from 'preact';
import { titleOf } from '../../formats/built-in-tracks.ts';
import type { RaceFeed } from '../../race/online/feed.ts';
import { paintCss } from '../../render/paints.ts';
import type { Track } from '../../sim/track.ts';
import { TrackPicture } from '../chooser/track-picture.tsx';
import { Button } from '../kit/controls.tsx';
import { formatTime, NO_VALUE, ordinal } from '../kit/format.ts';

export function NextRace(props: {
  track: Track | undefined;
  rules: readonly string[];
  /** Only the host has them. */
  change?: { track(): void; rules(): void };
}): JSX.Element {
  const { track, change } = props;
  return (
    <section aria-label="Next race">
      <header>
        <h3>Next race</h3>
        {!change && <p>The host chooses</p>}
      </header>
      <div class="next-race">
        <TrackPicture key={track} track={track} />
        <div>
          <b>
            <bdi>{track ? titleOf(track) : 'No track'}</bdi>
          </b>
          <div class="row">
            {props.rules.map((rule) => (
              <span class="badge">{rule}</span>
            ))}
          </div>
          {change && (
            <div class="row">
              <Button onClick={change.track}>Track…</Button>
              <Button onClick={change.rules}>Rules…</Button>
            </div>
          )}
        </div>
      </div>
    </section>
  );
}

export function LastRace({ feed }: { feed: RaceFeed | undefined }): JSX.Element | null {
  const end = feed?.end.value;
  if (!feed || end?.type !== 'result') return null;
  return (
    <section aria-label="Last race">
      <header>
        <h3>Last race</h3>
        <p>
          <bdi>{titleOf(feed.track)}</bdi>
        </p>
      </header>
      <ol class="last-race">
        {end.placings.map(({ car, name, place, finishTime }) => (
          <li class={car === feed.car ? 'own' : ''}>
            <span>{ordinal(place)}</span>
            <i class="chip" style={{ background: paintCss(feed.plan.entrants[car].paint) }} />
            <bdi>{name}</bdi>
            {finishTime === undefined ? NO_VALUE : formatTime(finishTime)}
          </li>
        ))}
      </ol>
    </section>
  );
}

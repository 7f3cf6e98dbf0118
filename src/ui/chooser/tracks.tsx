import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { BUILT_IN_TRACKS, builtInOf, titleOf, tracksOf } from '../../formats/built-in-tracks.ts';
import type { Medal } from '../../race/medals.ts';
import type { Mode } from '../../sim/mode.ts';
import { isStage, type Track } from '../../sim/track.ts';
import { MedalBadge } from '../career/medal-badge.tsx';
import { Button } from '../kit/controls.tsx';
import { usePages } from '../kit/paging.tsx';
import { useInTurn } from '../kit/use-in-turn.ts';
import { TrackPicture } from './track-picture.tsx';

/** A track that has not been laid yet, since laying them all would hold up the page. */
export interface TrackChoice {
  name: string;
  /** The same object for as long as the track is the same. */
  source: object;
  is(track: Track): boolean;
  /** None if it cannot be driven yet. */
  lay(): Track | undefined;
}

export type MedalSource = (track: Track) => Medal | undefined;

function Tile(props: TracksProps & { choice: TrackChoice }): JSX.Element {
  const { choice } = props;
  const laid = useInTurn(choice.source, () => ({ track: choice.lay() }));
  const isChosen = props.track !== undefined && choice.is(props.track);
  const medal = laid?.track && props.medalOn(laid.track);
  const medalId = useId();
  const note = laid && (laid.track ? isStage(laid.track) && 'Stage' : 'Unfinished');
  return (
    <Button
      class="tile"
      aria-label={`${choice.name} track`}
      aria-description={note || undefined}
      aria-describedby={medal && medalId}
      aria-pressed={isChosen}
      // On a phone, the focus would scroll the games and the cars out of sight.
      autofocus={isChosen && !matchMedia('(pointer: coarse)').matches}
      disabled={laid && !laid.track}
      onClick={() => (isChosen ? props.confirm() : props.pick(choice.lay()))}
    >
      <TrackPicture track={laid?.track} />
      <b>{choice.name}</b>
      {medal && (
        <span id={medalId} class="won">
          <MedalBadge medal={medal} />
        </span>
      )}
    </Button>
  );
}

interface TracksProps {
  mode: Mode;
  track: Track | undefined;
  /** On offer too, if no list has it. */
  another?: Track;
  pick(track: Track | undefined): void;
  own: readonly TrackChoice[];
  confirm(): void;
  medalOn: MedalSource;
  manage?(): void;
}

/** A tile picks its track, and once picked, confirms it. */
export function Tracks(props: TracksProps): JSX.Element {
  const builtIns = tracksOf(props.mode, BUILT_IN_TRACKS).map(
    (builtIn): TrackChoice => ({
      name: builtIn.name,
      source: builtIn,
      is: (track) => builtInOf(track, [builtIn]) !== undefined,
      lay: () => builtIn.track,
    }),
  );
  const [own, more] = usePages(props.own);
  // It stays on offer after another has been picked.
  const { current: first } = useRef(props.track);
  const unlisted = [...new Set([first, props.another])]
    .filter((each) => each !== undefined)
    .filter((each) => ![...builtIns, ...own].some(({ is }) => is(each)))
    .map(
      (each): TrackChoice => ({
        name: titleOf(each),
        source: each,
        is: (track) => track === each,
        lay: () => each,
      }),
    );
  const tiles = (choices: TrackChoice[]): JSX.Element => (
    <div class="tracks">
      {choices.map((choice) => (
        <Tile key={choice.source} {...props} choice={choice} />
      ))}
    </div>
  );
  return (
    <section aria-label="Track">
      <h3>Track</h3>
      {tiles([...unlisted, ...builtIns])}
      {(props.manage || own.length > 0) && (
        <header>
          <h3>My tracks</h3>
          {props.manage && (
            <Button class="quiet" onClick={props.manage}>
              Make or edit…
            </Button>
          )}
        </header>
      )}
      {tiles(own)}
      {more}
    </section>
  );
}

import './cup-builder.css';
import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { BUILT_IN_TRACKS } from '../../formats/built-in-tracks.ts';
import { LIMITS } from '../../formats/limits.ts';
import { shorten } from '../../formats/schema.ts';
import { CUP_POINTS, MOST_ROUNDS, type Round, roundOn, trackOfRound } from '../../race/cup.ts';
import { isStage, type Track } from '../../sim/track.ts';
import { TrackPicture } from '../chooser/track-picture.tsx';
import { Button } from '../kit/controls.tsx';
import { counted } from '../kit/format.ts';
import { usePages } from '../kit/paging.tsx';
import { TrackTitle } from '../kit/track-identity.tsx';
import { useInTurn } from '../kit/use-in-turn.ts';

/** A track that takes time to make ready. There is none if it cannot be driven yet. */
export interface Candidate {
  readonly name: string;
  readonly track: Track | undefined;
}

interface BuilderProps {
  first: readonly Round[];
  own: ReadonlySignal<readonly Candidate[]>;
  players: number;
  /** Races of the cup in progress, whose points a new one drops. */
  racesRun: number;
  start(rounds: readonly Round[]): void;
}

function Tile(props: { of: Candidate; isFull: boolean; add(track: Track): void }): JSX.Element {
  const { of, isFull, add } = props;
  const laid = useInTurn(of, () => ({ track: of.track }));
  const isUnfinished = laid && !laid.track;
  return (
    <li>
      <Button
        aria-label={`Add ${shorten(of.name)}`}
        aria-disabled={isFull || isUnfinished}
        onClick={() => !isFull && of.track && add(of.track)}
      >
        {isUnfinished ? (
          <span class="picture">Cannot be driven yet</span>
        ) : (
          <TrackPicture track={laid?.track} />
        )}
        <bdi>{shorten(of.name)}</bdi>
      </Button>
    </li>
  );
}

function RoundRow(props: {
  round: Round;
  at: number;
  change(round: Round): void;
  raise(): void;
  remove(): void;
}): JSX.Element {
  const { round, at, change } = props;
  const track = trackOfRound(round);
  const { laps } = round;
  const action = (sign: string, label: string, act: () => void, isOff = false): JSX.Element => (
    <Button
      aria-label={`${label} round ${at + 1}`}
      aria-disabled={isOff}
      onClick={() => isOff || act()}
    >
      {sign}
    </Button>
  );
  return (
    <li>
      <b>
        {at + 1}. <TrackTitle track={track} />
      </b>
      {isStage(track) ? (
        <span class="laps">Stage</span>
      ) : (
        <>
          {action('−', 'Fewer laps in', () => change({ ...round, laps: laps - 1 }), laps === 1)}
          <span class="laps">{counted(laps, 'lap')}</span>
          {action(
            '+',
            'More laps in',
            () => change({ ...round, laps: laps + 1 }),
            laps === LIMITS.laps,
          )}
        </>
      )}
      {action('↑', 'Move up', props.raise, at === 0)}
      {action('×', 'Remove', props.remove)}
    </li>
  );
}

export function CupBuilder({ first, own, players, racesRun, start }: BuilderProps): JSX.Element {
  const chosen = useSignal(first);
  const rounds = chosen.value;
  const set = (next: readonly Round[]): void => {
    chosen.value = next;
  };
  const isFull = rounds.length === MOST_ROUNDS;
  const add = (track: Track): void => set([...rounds, roundOn(track, track.laps)]);
  const tiles = (label: string, all: readonly Candidate[]): JSX.Element => (
    <>
      <h3>{label}</h3>
      <ul aria-label={label}>
        {all.map((each) => (
          <Tile key={each} of={each} {...{ isFull, add }} />
        ))}
      </ul>
    </>
  );
  const [shown, more] = usePages(own.value);
  return (
    <div class="cup-builder">
      <section class="choices">
        {tiles('Tracks', BUILT_IN_TRACKS)}
        {shown.length > 0 && tiles('My tracks', shown)}
        {more}
      </section>
      <section class="rounds">
        <h3 aria-live="polite">{`${rounds.length} of up to ${MOST_ROUNDS} rounds`}</h3>
        {rounds.length === 0 && <p>Pick tracks in the order that you want to race them.</p>}
        <ol aria-label="Rounds" data-hud="rounds">
          {rounds.map((round, at) => (
            <RoundRow
              {...{ round, at }}
              change={(next) => set(rounds.with(at, next))}
              raise={() => set(rounds.toSpliced(at - 1, 2, round, rounds[at - 1]))}
              remove={() => set(rounds.toSpliced(at, 1))}
            />
          ))}
        </ol>
        <p>
          {`${counted(players, 'player')}. Each race gives ${CUP_POINTS.join(', ')} points.`}
          {racesRun > 0 && <b class="loss"> Starting drops the points of your cup in progress.</b>}
        </p>
        <div class="actions">
          <Button class="primary" disabled={rounds.length === 0} onClick={() => start(rounds)}>
            Start cup
          </Button>
          <Button aria-disabled={rounds.length === 0} onClick={() => set([])}>
            Clear
          </Button>
        </div>
      </section>
    </div>
  );
}

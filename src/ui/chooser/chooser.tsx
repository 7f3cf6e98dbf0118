import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Cup } from '../../race/cup.ts';
import { hasGarage } from '../../race/line-up.ts';
import { type Selection, withChanges } from '../../race/selection.ts';
import { Button } from '../kit/controls.tsx';
import { Cars, type PaintLocks } from './cars.tsx';
import { CupRounds } from './cup-rounds.tsx';
import type { Picks } from './picks.ts';
import { Rivals } from './rivals.tsx';
import { Sheet } from './sheet.tsx';
import { type MedalSource, type TrackChoice, Tracks } from './tracks.tsx';
import { aboutGame, Ways } from './ways.tsx';

interface ChooserProps {
  picked: Signal<Selection>;
  ownTracks: readonly TrackChoice[];
  cup: Cup;
  lockOf: PaintLocks;
  medalOn: MedalSource;
  drive(): void;
  joinPlayers(): void;
  buildCup(): void;
  manageTracks(): void;
}

function Players({ selection, change, join }: Picks & { join(): void }): JSX.Element | null {
  if (selection.mode.players < 2) return null;
  const { players } = selection;
  return (
    <div class="switch" role="group" aria-label="Players">
      <Button aria-pressed={players === 1} onClick={() => change({ players: 1 })}>
        1 player
      </Button>
      <Button aria-pressed={players === 2} onClick={() => change({ players: 2 })}>
        2 players
      </Button>
      <Button aria-pressed={players > 2} onClick={join}>
        {players > 2 ? `${players} players…` : 'Join…'}
      </Button>
    </div>
  );
}

/** All of free play, from pictures. */
export function Chooser(props: ChooserProps): JSX.Element {
  const { picked, drive } = props;
  const selection = picked.value;
  const { mode, play } = selection;
  const hasTracks = mode.lapsAnyTrack && !play.rounds;
  const picks: Picks = {
    selection,
    change(changes) {
      picked.value = withChanges(picked.value, changes);
    },
  };
  const footer = (
    <>
      <Players {...picks} join={props.joinPlayers} />
      <Button class="primary" autofocus={!hasTracks} onClick={drive}>
        Drive
      </Button>
    </>
  );
  return (
    <Sheet footer={footer}>
      <Ways {...picks} />
      <div class="choices">
        {hasGarage(mode) && <Cars {...picks} lockOf={props.lockOf} />}
        <div>
          {play.hasRivals && <Rivals {...picks} />}
          {play.rounds && <CupRounds cup={props.cup} build={props.buildCup} />}
          {!mode.lapsAnyTrack && <p class="about">{aboutGame(mode)}</p>}
          {hasTracks && (
            <Tracks
              key={mode}
              mode={mode}
              track={selection.track}
              pick={(track) => picks.change({ track })}
              own={props.ownTracks}
              medalOn={props.medalOn}
              confirm={drive}
              manage={props.manageTracks}
            />
          )}
        </div>
      </div>
    </Sheet>
  );
}

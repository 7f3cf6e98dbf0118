import type { JSX } from 'preact';
import { MODES } from '../../games/modes.ts';
import { playsOf } from '../../race/plays.ts';
import type { Mode } from '../../sim/mode.ts';
import { Button } from '../kit/controls.tsx';
import { Icon } from '../kit/icon.tsx';
import type { Picks } from './picks.ts';

/** By the id of a game or a play. */
const SIGNS: Record<string, string> = {
  grip: 'M12 3a9 9 0 1 0 .01 0M12 10a2 2 0 1 0 .01 0M3 11l7 1m4 0 7-1M12 14v7',
  newtona: 'M21 3 8 9l7 7zM8 13l-4 4m7-1-4 4',
  bumper: 'M7 11a4.5 4.5 0 1 0 .01 0M17 11a4.5 4.5 0 1 0 .01 0M12 3v4M7 5l2 3m8-3-2 3',
  lanes: 'M8 3 3 21M16 3l5 18M12 4v2m0 4v3m0 4v4',
  lab: 'M9 3h6M10 3v7l-6 10h16l-6-10V3M7 15h10',
  free: 'M12 12c-4-7-9-4-9 0s5 7 9 0 9-4 9 0-5 7-9 0',
  trial: 'M12 6a7.5 7.5 0 1 0 .01 0M9 2h6m-3 0v4m0 8 3-3',
  drift: 'M3 21c0-11 10-4 11-18M10 21c0-9 10-3 11-16',
  race: 'M5 22V3h15v11H5M10 3v11m5-11v11M5 8.5h15',
  cup: 'M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 4 6m10-6h4q0 6-4 6m-5 3v6m-4 1h8',
};

const ABOUT: Record<string, string | undefined> = {
  bumper: 'Collect coins in an arena, keep clear of the spikes, and ram waves of rivals.',
  lanes: 'Three lanes of endless traffic, faster and faster. How far can you get?',
  lab: 'Velocity and acceleration, one step at a time, with rings to land in.',
};

/** For a game that has no tracks to show. */
export function aboutGame({ id }: Mode): string | undefined {
  return ABOUT[id];
}

function Signs<T extends { id: string; title: string }>(props: {
  title: string;
  options: readonly T[];
  chosen: T;
  pick(option: T): void;
}): JSX.Element {
  return (
    <section aria-label={props.title}>
      <h3>{props.title}</h3>
      <div class="signs">
        {props.options.map((option) => (
          <Button
            key={option.id}
            aria-pressed={option.id === props.chosen.id}
            onClick={() => props.pick(option)}
          >
            <Icon path={SIGNS[option.id]} />
            {option.title}
          </Button>
        ))}
      </div>
    </section>
  );
}

/** The game, and the way to play it. */
export function Ways({ selection, change }: Picks): JSX.Element {
  const plays = playsOf(selection.mode);
  return (
    <div class="ways">
      <Signs
        title="Game"
        options={MODES}
        chosen={selection.mode}
        pick={(mode) => change({ mode })}
      />
      {plays.length > 1 && (
        <Signs
          title="Play"
          options={plays}
          chosen={selection.play}
          pick={(play) => change({ play })}
        />
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { LEVELS, type Level, PACES, paceOf, SLOWEST_PACE } from '../../ai/levels.ts';
import { LIMITS } from '../../formats/limits.ts';
import { sharePaints } from '../../race/paints.ts';
import { paintCss } from '../../render/paints.ts';
import { Button } from '../kit/controls.tsx';
import { capitalised } from '../kit/format.ts';
import { Icon } from '../kit/icon.tsx';
import type { Picks } from './picks.ts';

const DIAL = 'M3.5 19a10 10 0 1 1 17 0';
const NEEDLES = { easy: 'M12 14l-6-2', medium: 'M12 14V7', hard: 'M12 14l6 2' };
const SAME_PACE = 'M4 8h15m-3-3 3 3-3 3M4 16h15m-3-3 3 3-3 3';

const percent = (pace: number): number => Math.round(100 * pace);

function CarFromAbove(): JSX.Element {
  return (
    <svg viewBox="0 0 28 16" aria-hidden="true">
      <rect x="1" y="2" width="26" height="12" rx="4" />
      <path d="M15 4l5 1v6l-5 1zM6 5l3-1v8l-3-1z" />
    </svg>
  );
}

/** The starting grid, with the players at the back. A place fills the grid as far as itself. */
export function Grid(props: {
  players: number;
  paints: readonly number[] | undefined;
  rivals: number;
  pick(rivals: number): void;
}): JSX.Element {
  const { players, rivals, paints = [] } = props;
  const shared = sharePaints(paints.slice(0, players), LIMITS.cars);
  return (
    <div class="grid-places">
      {shared.slice(players - 1).map((paint, count, all) => (
        <Button
          class={count > rivals ? 'empty' : ''}
          style={{ '--nose': paintCss(paint) }}
          aria-label={count === 1 ? '1 rival' : `${count} rivals`}
          aria-pressed={count === Math.min(rivals, all.length - 1)}
          onClick={() => props.pick(count)}
        >
          <CarFromAbove />
          {count}
        </Button>
      ))}
    </div>
  );
}

export function LevelSigns(props: {
  chosen: Level | undefined;
  pick(level: (typeof LEVELS)[number]): void;
}): JSX.Element[] {
  return LEVELS.map((name) => (
    <Button aria-pressed={props.chosen === name} onClick={() => props.pick(name)}>
      <Icon path={DIAL + NEEDLES[name]} />
      {capitalised(name)}
    </Button>
  ));
}

export function Rivals({ selection, change }: Picks): JSX.Element {
  const { level, isMatched = false, isMixed = false } = selection;
  const pace = percent(paceOf(level));
  const setPace = (value: number): void =>
    change({
      level: LEVELS.find((name) => percent(PACES[name]) === value) ?? value / 100,
      isMatched: false,
    });
  return (
    <section class="rivals" aria-label="Rivals">
      <div>
        <header>
          <h3>Rivals</h3>
          <div class="switch">
            <Button aria-pressed={!isMixed} onClick={() => change({ isMixed: false })}>
              Your car
            </Button>
            <Button aria-pressed={isMixed} onClick={() => change({ isMixed: true })}>
              Mixed cars
            </Button>
          </div>
        </header>
        <Grid
          players={selection.players}
          paints={selection.paints}
          rivals={selection.rivals}
          pick={(rivals) => change({ rivals })}
        />
      </div>
      <div>
        <header>
          <h3>Level</h3>
          <label>
            <span>{isMatched ? 'Your pace' : `Pace ${pace}%`}</span>
            <input
              type="range"
              aria-label="Pace"
              min={percent(SLOWEST_PACE)}
              max={100}
              value={pace}
              onInput={({ currentTarget }) => setPace(currentTarget.valueAsNumber)}
            />
          </label>
        </header>
        <div class="signs">
          <LevelSigns
            chosen={isMatched ? undefined : level}
            pick={(name) => change({ level: name, isMatched: false })}
          />
          <Button aria-pressed={isMatched} onClick={() => change({ isMatched: true })}>
            <Icon path={SAME_PACE} />
            Match me
          </Button>
        </div>
      </div>
    </section>
  );
}

import { useSignal } from '@preact/signals';
import type { ComponentChild, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { isCustom } from '../../formats/built-in-tracks.ts';
import type { Order } from '../../race/cup.ts';
import type { Medals } from '../../race/medals.ts';
import type { Placing } from '../../race/runner.ts';
import type { Session } from '../../race/session.ts';
import { currentStandings } from '../hud/standings.ts';
import { Button } from '../kit/controls.tsx';
import type { Answer } from '../kit/notices.tsx';
import { TrackTitle } from '../kit/track-identity.tsx';
import { withholdClick } from '../kit/withhold-click.ts';
import { MedalRow } from './medal-row.tsx';
import type { Summary } from './summary.ts';
import { CupTable, RaceTable } from './tables.tsx';

/** Milliseconds between updates while rivals are still finishing. */
const REFRESH_MS = 250;

/** What a fixture adds to the card. */
export interface FixtureResult {
  content?: ComponentChild;
  /** In place of the race's own table. It is asked again as the cars come in. */
  table?(result: Placing[]): ComponentChild;
  /** What comes next, on the card's first button. With none, that is another go. */
  next?: Answer;
  /** Further buttons. */
  others?: Answer[];
}

interface ResultProps {
  session: Session;
  summary: Summary;
  /** A game that has an outcome of its own needs no table. */
  hasTable: boolean;
  medals: Medals;
  cupSoFar: Order[] | undefined;
  extra?: FixtureResult;
  /** Against named ghosts. */
  gains: ComponentChild;
  /** The key that plays again, while the keyboard is in use. */
  againCap?: string;
  playOn(): void;
  watch(): void;
  share(): void;
}

/** Races whose card has been shown, and so comes straight back after a replay. */
const shown = new WeakSet<Session>();

/** The card that ends a race. It follows the rivals in until the last has finished. */
export function ResultCard(props: ResultProps): JSX.Element {
  const { session, summary, cupSoFar, extra } = props;
  const card = useRef<HTMLDivElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  const looks = useSignal(0);
  looks.value;
  useEffect(() => {
    const timer = setInterval(() => looks.value++, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  // While it is inert it fades in, and the player may still be steering.
  useLayoutEffect(() => {
    const element = card.current as HTMLElement;
    element.inert = !shown.has(session);
    shown.add(session);
    Promise.allSettled(element.getAnimations().map(({ finished }) => finished)).then(() => {
      element.inert = false;
      if (document.activeElement === document.body) next.current?.focus({ preventScroll: true });
    });
  }, [session]);

  const { track } = session.spec;
  const result = (): Placing[] => session.result(currentStandings(session));
  const nextTrack = cupSoFar && session.play.rounds?.[cupSoFar.length + 1];
  const medals = props.medals.ofLap();
  const again = {
    label: nextTrack ? `Next: ${nextTrack.name}` : session.play.again,
    act: props.playOn,
  };
  const [first, ...others] = [
    ...(extra?.next ? [extra.next] : []),
    ...(session.canPause ? [again] : []),
    ...(extra?.others ?? []),
  ];
  // A finger that landed before the card had arrived must not click it by lifting.
  return (
    <div
      class="curtain clear"
      data-hud="results"
      onTouchEnd={(event) => event.target === event.currentTarget && withholdClick(event)}
    >
      <div ref={card} class="card results" role="group" aria-label="Result">
        <div>
          <section>
            <h2>{summary.headline}</h2>
            {summary.figure && <strong class="figure">{summary.figure}</strong>}
            {isCustom(track) && (
              <p>
                <TrackTitle track={track} />
              </p>
            )}
            {summary.lines.map(({ lead, tone, text, mark }) => (
              <p data-hud={mark}>
                {lead && <b class={tone}>{lead}</b>}
                {text}
              </p>
            ))}
            {medals && <MedalRow {...medals} />}
            {extra?.content}
            {props.gains}
            {extra?.table?.(result()) ??
              (props.hasTable && <RaceTable session={session} result={result()} />)}
          </section>
          {cupSoFar && (
            <section>
              <CupTable session={session} races={[...cupSoFar, result().map(({ car }) => car)]} />
            </section>
          )}
        </div>
        <div class="actions">
          <button
            ref={next}
            type="button"
            class="primary"
            data-cap={props.againCap && 'Enter'}
            onClick={first.act}
          >
            {first.label}
          </button>
          {others.map((other) => (
            <Button data-cap={other === again ? props.againCap : undefined} onClick={other.act}>
              {other.label}
            </Button>
          ))}
          <Button onClick={props.watch}>Watch replay</Button>
          <Button onClick={props.share}>Share</Button>
        </div>
      </div>
    </div>
  );
}

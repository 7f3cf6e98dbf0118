import type { JSX } from 'preact';
import { Button } from '../kit/controls.tsx';
import type { Answer } from '../kit/notices.tsx';

interface PauseProps {
  /** Of the fixture that is on. */
  briefing?: { title: string; brief: string };
  hint: string;
  /** The first is the way to carry on. */
  answers: Answer[];
  /** While stepping, it keeps out of the way of the picture. */
  isAside: boolean;
  /** The race has not stopped for it. */
  isLive: boolean;
}

export function PauseCard({ briefing, hint, answers, isAside, isLive }: PauseProps): JSX.Element {
  return (
    <div class={isAside ? 'curtain aside' : 'curtain'} data-hud="paused">
      <div class="card">
        <h2>{isLive ? 'The race goes on' : 'Paused'}</h2>
        {briefing && !isAside && (
          <p class="briefing">
            <b>
              <bdi>{briefing.title}</bdi>
            </b>
            {briefing.brief}
          </p>
        )}
        <p>{hint}</p>
        <div class="actions">
          {answers.map(({ label, act }, at) => (
            <Button key={label} class={at === 0 ? 'primary' : ''} onClick={act}>
              {label}
            </Button>
          ))}
        </div>
      </div>
    </div>
  );
}

export function NoGraphicsCard(): JSX.Element {
  return (
    <div class="curtain" role="alert">
      <div class="card">
        <h2>Slipline needs WebGL 2</h2>
        <p>
          This browser does not offer it, so the track cannot be drawn. Turn on graphics
          acceleration in the browser’s settings, or try a current Chrome, Edge, Firefox or Safari.
        </p>
      </div>
    </div>
  );
}

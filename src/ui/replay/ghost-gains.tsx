import './ghost-gains.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { GhostRace } from '../../race/ghost-race.ts';
import { gainsOf, runningOrder, type Stretch } from '../../race/ghost-results.ts';
import type { Session } from '../../race/session.ts';
import { Select, setter } from '../kit/controls.tsx';
import { formatDelta, toneOf } from '../kit/format.ts';

function whereIs({ from, to }: Stretch, gates: number): string {
  if (from === 0) return to === gates ? 'over the lap' : `before gate ${to}`;
  return to === gates ? `after gate ${from}` : `between gates ${from} and ${to}`;
}

/** The ghost's best stretch, and the player's. */
export function describeGains(name: string, stretches: readonly Stretch[]): string {
  const gates = stretches[stretches.length - 1].to;
  const sorted = stretches.toSorted((a, b) => b.gain - a.gain);
  const [theirs, own] = [sorted[0], sorted[sorted.length - 1]];
  const figure = (stretch: Stretch): string =>
    `${Math.abs(stretch.gain).toFixed(3)} s ${whereIs(stretch, gates)}.`;
  const sentences = [
    theirs.gain > 0 && `${name} gains ${figure(theirs)}`,
    own.gain < 0 && `You gain ${figure(own)}`,
  ];
  return sentences.filter(Boolean).join(' ') || `You and ${name} are level at every gate.`;
}

/** Where the player lost and gained time to each ghost, beginning with the one just ahead. */
export function GhostGains(props: { ghostRace: GhostRace; session: Session }): JSX.Element | null {
  const { ghostRace, session } = props;
  const chosen = useSignal<number | undefined>(undefined);
  const order = session.drifts ? [] : runningOrder(ghostRace, session);
  const compared = order
    .flatMap(({ contender }) => contender ?? [])
    .map(({ name, ghost }) => ({ name, stretches: gainsOf(ghost, session) }))
    .filter(({ stretches }) => stretches.length > 0);
  if (compared.length === 0) return null;
  const ahead = order.findIndex(({ contender }) => !contender) - 1;
  const at = Math.min(chosen.value ?? Math.max(0, ahead), compared.length - 1);
  const { name, stretches } = compared[at];
  const total = stretches.reduce((sum, { gain }) => sum + gain, 0);
  const most = Math.max(0.05, ...stretches.map(({ gain }) => Math.abs(gain)));
  return (
    <div class="ghost-gains" data-hud="ghost-gains">
      <div>
        <span>You against</span>
        {compared.length > 1 ? (
          <Select
            label="Ghost to compare with"
            options={compared.map((each, i) => [each.name, i])}
            value={at}
            choose={setter(chosen)}
          />
        ) : (
          <bdi>{name}</bdi>
        )}
        <b class={toneOf(total)}>{formatDelta(total)}</b>
      </div>
      <ol>
        {stretches.map(({ to, gain }, i) => (
          <li class={toneOf(gain)} style={{ '--share': Math.abs(gain) / most }}>
            <i />
            <b>{formatDelta(gain)}</b>
            <small>{i === stretches.length - 1 ? 'Finish' : `Gate ${to}`}</small>
          </li>
        ))}
      </ol>
      <p>{describeGains(name, stretches)}</p>
    </div>
  );
}

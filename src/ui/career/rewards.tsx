import './rewards.css';
import type { JSX } from 'preact';
import { SERIES } from '../../race/career/series.ts';
import { REWARDS, type Reward } from '../../race/career/unlocks.ts';
import { PAINTS } from '../../render/paints.ts';
import { clamp } from '../../sim/maths.ts';
import { cssOf } from '../chooser/colours.ts';
import { nameOfReward } from './words.ts';

/** A series' number, or a drop of the paint. */
export function RewardMark({ reward: { series, paint = 0 } }: { reward: Reward }): JSX.Element {
  if (series) {
    const number = SERIES.indexOf(series) + 1;
    return (
      <i class={`reward-mark series-${number}`} aria-hidden="true">
        {number}
      </i>
    );
  }
  const { colour, tail = colour } = PAINTS[paint];
  const background = `linear-gradient(135deg, ${cssOf(colour)} 25%, ${cssOf(tail)} 75%)`;
  return <i class="reward-mark paint" style={{ background }} />;
}

/** Everything that medals open, in order, along a line that fills as they are won. */
export function RewardLine(props: { total: number; isOpen(reward: Reward): boolean }): JSX.Element {
  return (
    <ol class="reward-line" aria-label="What medals open">
      {REWARDS.map((reward, index) => {
        const from = REWARDS[index - 1]?.at ?? 0;
        const filled = clamp((props.total - from) / Math.max(1, reward.at - from), 0, 1);
        const isOpen = props.isOpen(reward);
        const name = `${nameOfReward(reward)}: ${isOpen ? 'open' : `opens at ${reward.at} medals`}`;
        return (
          <li class={isOpen ? 'open' : ''} title={name} style={{ '--filled': `${100 * filled}%` }}>
            <RewardMark reward={reward} />
            <small aria-hidden="true">{isOpen ? '✓' : reward.at}</small>
            <span class="unseen">{name}</span>
          </li>
        );
      })}
    </ol>
  );
}

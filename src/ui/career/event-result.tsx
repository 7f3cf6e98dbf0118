// What a go at an event adds to the result card.

import './event-result.css';
import type { JSX } from 'preact';
import type { CareerEvent } from '../../race/career/series.ts';
import {
  medalsOf,
  mostOf,
  nextReward,
  rewardsBetween,
  totalOf,
  worthOf,
} from '../../race/career/unlocks.ts';
import { MEDAL_NAMES } from '../../race/medals.ts';
import type { Go } from '../../storage/career-progress.ts';
import { EventMedals } from './event-medals.tsx';
import { RewardMark } from './rewards.tsx';
import { describeNext, formatResult, nameOfReward } from './words.ts';

interface Props {
  event: CareerEvent;
  go: Go;
}

function CupPoints({ event, go: { table, drives } }: Props): JSX.Element {
  const [done, all] = [drives.length, event.rounds.length];
  return (
    <>
      <p>{done < all ? `Cup points after ${done} of ${all} races` : 'Final cup points'}</p>
      <ol class="cup-points">
        {table?.map(({ car, points }) => (
          <li class={car === 0 ? 'own' : ''}>
            {drives[0].names?.[car]} <b>{points}</b>
          </li>
        ))}
      </ol>
    </>
  );
}

function MedalLine({ event, go: { medal, before, after, result } }: Props): JSX.Element {
  const held = after[event.id];
  const isNew = medal && held !== before[event.id];
  const next = medalsOf(event)[worthOf(held)];
  const kept = held && held !== medal ? ` You keep your ${MEDAL_NAMES[held]}.` : '';
  const none = result === undefined ? 'No finish, so no medal.' : 'No medal this time.';
  return (
    <p class="career-verdict" data-hud="career-verdict">
      <b class={isNew ? `new ${medal}` : ''}>
        {medal ? `${MEDAL_NAMES[medal]} medal${isNew ? '!' : '.'}` : none}
      </b>
      {kept}
      {next && ` ${MEDAL_NAMES[next]} takes ${formatResult(event, event.targets[next])}.`}
    </p>
  );
}

function MedalTotal({ go: { before, after } }: Props): JSX.Element {
  const total = totalOf(after);
  const gained = total - totalOf(before);
  return (
    <>
      {rewardsBetween(before, after).map((reward) => (
        <p class="opened" role="status" data-hud="opened">
          <RewardMark reward={reward} />
          <span>
            {reward.series ? 'New series: ' : 'Yours to choose: '}
            <b>{nameOfReward(reward)}</b>
          </span>
        </p>
      ))}
      <p data-hud="career-standing">
        {gained > 0 && <b class="gain">+{gained} </b>}
        {`You have ${total} of ${mostOf()} medals.`}
        <br />
        {describeNext(nextReward(after), total)}
      </p>
    </>
  );
}

/** `hasRow` unless the card has its own row of medals. */
export function EventResult(props: Props & { hasRow: boolean }): JSX.Element {
  const { event, go, hasRow } = props;
  const isUnderWay = go.table && go.result === undefined;
  return (
    <div class="event-result">
      {go.refused ? (
        <p class="career-verdict" data-hud="career-verdict">
          <b>No medal:</b> {go.refused}.
        </p>
      ) : (
        <>
          {go.table && <CupPoints {...props} />}
          {!isUnderWay && [
            hasRow && <EventMedals event={event} won={go.medal} />,
            <MedalLine {...props} />,
            <MedalTotal {...props} />,
          ]}
        </>
      )}
    </div>
  );
}

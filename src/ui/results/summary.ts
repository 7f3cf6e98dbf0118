// What a result says, for the card and for a screen reader.

import { beats } from '../../race/bests.ts';
import { type Challenger, lapVerdict } from '../../race/challenge.ts';
import { SHORT_DISTANCE } from '../../race/ranking.ts';
import type { Placing } from '../../race/runner.ts';
import type { Session } from '../../race/session.ts';
import { whyLapUnranked } from '../../race/showing.ts';
import type { Outcome } from '../hud/presentation.ts';
import { formatBest, formatDelta, formatTime, nameOfBest, ordinal, toneOf } from '../kit/format.ts';
import { isSandbox } from '../kit/setup-name.ts';

interface Line {
  /** Stands out before the text, in its tone. */
  lead?: string;
  tone?: string;
  text?: string;
  /** Its `data-hud` mark. */
  mark?: string;
}

export interface Summary {
  headline: string;
  figure?: string;
  lines: Line[];
}

function comparison(delta: number, to: string): Line {
  return { lead: formatDelta(delta), tone: toneOf(delta), text: ` against ${to}` };
}

/** Who won, and by how much, if the challenge was a lap. */
function ghostLines(session: Session, challenger: Challenger | undefined): Line[] {
  const verdict = challenger && lapVerdict(session, challenger);
  if (!verdict) return [];
  const { target, delta } = verdict;
  const lead = delta < 0 ? 'You beat the ghost!' : delta > 0 ? 'The ghost wins.' : 'A dead heat.';
  return [
    { lead, tone: toneOf(delta), mark: 'verdict' },
    comparison(delta, `the ghost’s ${nameOfBest(target)}, ${formatBest(target)}`),
  ];
}

function unrankedLines(session: Session, lap = 0): Line[] {
  const unranked = whyLapUnranked(session, 0, lap);
  if (unranked === SHORT_DISTANCE)
    return [{ text: `Records are for ${session.world.mode.laps} laps` }];
  return unranked ? [{ text: `Unranked: ${unranked}` }] : [];
}

/** A time trial is about its last lap: any before that is a run-up. */
function soloSummary(session: Session, challenger: Challenger | undefined): Summary {
  const { world, timings, play, players } = session;
  const [{ judge, car }] = players;
  const isTrial = play.isAgainstClock || world.laps === 1;
  const lap = world.laps - 1;
  const delta = isTrial ? judge.deltas.at(-1) : undefined;
  return {
    headline: isTrial && judge.recordLaps.has(lap) ? 'New best!' : 'Finished',
    figure: formatTime(isTrial ? timings[car].lapTime(lap) : world.state.cars[car].finishTime),
    lines: [
      ...ghostLines(session, challenger),
      ...(delta === undefined ? [] : [comparison(delta, 'your best')]),
      ...unrankedLines(session, lap),
    ],
  };
}

function scoreSummary(
  session: Session,
  challenger: Challenger | undefined,
  outcome: Outcome,
): Summary {
  const verdict = session.names.length === 1 ? session.players[0].judge.verdict : undefined;
  const target = challenger?.bests.drift ?? challenger?.bests.score;
  const lines = ghostLines(session, challenger);
  if (verdict?.isRecord) lines.push({ lead: 'New record!', tone: 'gain' });
  lines.push(...outcome.details.map((text) => ({ text })));
  if (!verdict) return { ...outcome, lines };
  const { scored, before, isRecord } = verdict;
  if (before) lines.push({ text: `${isRecord ? 'Old record' : 'Record'}: ${formatBest(before)}` });
  if (target)
    lines.push({
      text: `${beats(scored, target) ? 'You beat' : 'To beat:'} ${formatBest(target)}`,
    });
  lines.push(...unrankedLines(session));
  return { headline: outcome.headline, figure: outcome.figure ?? formatBest(scored), lines };
}

function raceHeadline({ players, spec }: Session, result: Placing[]): string {
  const [first, second] = result;
  const own = result.filter(({ car }) => players.some((each) => each.car === car));
  if (own.length > 0 && own.every(({ isRetired }) => isRetired)) return 'Retired';
  if (!spec.rules.isElimination && (own[0] ?? first).isOut) return 'No finish';
  if (second?.place === 1) return 'A tie';
  if (own.length !== 1) return `${first.name} wins`;
  if (own[0].isOut) return `Out, in ${ordinal(own[0].place)} place`;
  return own[0].place === 1 ? 'You win!' : `${ordinal(own[0].place)} place`;
}

function plainSummary(
  session: Session,
  challenger: Challenger | undefined,
  outcome: Outcome | undefined,
): Summary {
  if (outcome) return scoreSummary(session, challenger, outcome);
  if (session.names.length === 1 && session.canPause) return soloSummary(session, challenger);
  return { headline: raceHeadline(session, session.result()), lines: [] };
}

export function summaryOf(
  session: Session,
  challenger: Challenger | undefined,
  outcome: Outcome | undefined,
): Summary {
  const summary = plainSummary(session, challenger, outcome);
  if (isSandbox(session.world.vehicles[0], session.firstTuning))
    summary.lines.push({ text: 'Sandbox: off this car’s board', mark: 'sandbox' });
  return summary;
}

import { stockTuning, type Tuning } from '../../sim/tuning.ts';
import type { Fixture } from '../fixture.ts';
import { medalTuning } from '../medals.ts';
import { PLAYS, type Play } from '../plays.ts';
import type { CareerEvent, EventKind } from './series.ts';

/** Everyone meets the same rivals, coins and traffic. */
export const EVENT_SEED = 1;

const PLAY_OF: Record<EventKind, Play> = {
  trial: PLAYS.trial,
  drift: PLAYS.drift,
  race: PLAYS.race,
  elimination: PLAYS.race,
  cup: PLAYS.race,
  game: PLAYS.free,
};

/** Stock, on the tyres that suit the track: the setup that the event's medals were set with. */
export function stockFor({ vehicle, rounds }: CareerEvent, round = 0): Tuning {
  return medalTuning(rounds[round].track, { vehicle, tuning: stockTuning(vehicle.parameters) });
}

/** `round` counts from 0. */
export function fixtureOf(event: CareerEvent, round = 0): Fixture {
  const { id, title, brief, kind, mode, vehicle, rounds, paces } = event;
  const { track, laps } = rounds[round];
  const isCup = rounds.length > 1;
  return {
    id: isCup ? `career/${id}/${round + 1}` : `career/${id}`,
    title: isCup ? `${title}, race ${round + 1} of ${rounds.length}` : title,
    brief,
    address: { play: 'career', event: id },
    selection: {
      mode,
      vehicle,
      track,
      play: PLAY_OF[kind],
      ...(paces.length > 0 && { rivals: paces.length }),
    },
    showsPanel: event.isLesson && event.hasOwnSetup,
    tuning: event.hasOwnSetup ? undefined : stockFor(event, round),
    laps,
    seed: EVENT_SEED,
    targets: paces.length > 0 ? undefined : event.targets,
    shape: (spec) => ({
      ...spec,
      rules: { ...spec.rules, isElimination: kind === 'elimination' },
      entrants: spec.entrants.map((entrant, car) => ({
        ...entrant,
        controller: { ...entrant.controller, level: paces[car - 1] ?? entrant.controller.level },
      })),
    }),
  };
}

// The career's events, from the data in assets/career/.

import firstBends from '../../../assets/career/roads/first-bends.json';
import iceRoad from '../../../assets/career/roads/ice-road.json';
import skidPan from '../../../assets/career/roads/skid-pan.json';
import twoHairpins from '../../../assets/career/roads/two-hairpins.json';
import wideEsses from '../../../assets/career/roads/wide-esses.json';
import seriesFile from '../../../assets/career/series.json';
import targetsFile from '../../../assets/career/targets.json';
import { type BuiltInTrack, findBuiltIn, tracksOf } from '../../formats/built-in-tracks.ts';
import { parseTrack } from '../../formats/track-file.ts';
import { MODES } from '../../games/modes.ts';
import type { Mode, Vehicle } from '../../sim/mode.ts';
import type { Track } from '../../sim/track.ts';
import type { MedalTargets } from '../medals.ts';

/** A `trial` on a road with two ends is a stage. A `game` is a go at one of the smaller games. */
export type EventKind = 'trial' | 'drift' | 'race' | 'elimination' | 'cup' | 'game';

interface Round {
  /** Its roads are laid when it is first read. */
  readonly track: Track;
  /** 0 in a game that has none. */
  laps: number;
}

export interface CareerEvent {
  /** Stored progress is kept under it, so neither it nor the rules that it names ever change. */
  id: string;
  title: string;
  brief: string;
  kind: EventKind;
  isLesson?: boolean;
  mode: Mode;
  vehicle: Vehicle;
  /** Any legal setup is allowed, and not only stock on the tyres that suit the track. */
  hasOwnSetup?: boolean;
  /** Only a cup has more than one. */
  rounds: Round[];
  /** The rivals' paces, from the front of the grid. */
  paces: number[];
  /** Seconds, a score, or with rivals a place, which has no top medal. */
  targets: MedalTargets;
}

export interface Series {
  id: string;
  title: string;
  teaches: string;
  /** The total of medals that opens it. */
  opensAt: number;
  events: CareerEvent[];
}

interface EventData extends Pick<CareerEvent, 'id' | 'title' | 'brief'> {
  kind: string;
  car: string;
  rounds: { track: string; laps?: number }[];
  rivals?: number;
}

/** Drives of them are stored, so their layouts are frozen. */
const LESSON_ROADS: Record<string, object> = {
  'first-bends': firstBends,
  'two-hairpins': twoHairpins,
  'wide-esses': wideEsses,
  'skid-pan': skidPan,
  'ice-road': iceRoad,
};

const PODIUM: MedalTargets = { bronze: 3, silver: 2, gold: 1, top: 0 };

/** By event: its targets, or its rivals' paces. `npm run career` sets them from the player models. */
const GENERATED: Record<string, MedalTargets | number[]> = targetsFile;

export const SERIES: readonly Series[] = seriesFile.map((series) => ({
  ...series,
  events: series.events.map(eventFrom),
}));

export const EVENTS: readonly CareerEvent[] = SERIES.flatMap(({ events }) => events);

export function findEvent(id: string | null): CareerEvent | undefined {
  return EVENTS.find((event) => event.id === id);
}

function eventFrom({ kind, car, rounds, rivals = 0, ...text }: EventData): CareerEvent {
  const mode = MODES.find(({ vehicles }) => vehicles.some(({ id }) => id === car)) as Mode;
  const generated = GENERATED[text.id];
  return {
    ...text,
    kind: kind as EventKind,
    mode,
    vehicle: mode.vehicles.find(({ id }) => id === car) as Vehicle,
    rounds: rounds.map(({ track, laps }) => roundOn(track, mode, laps)),
    paces: Array.isArray(generated) ? generated : Array(rivals).fill(1),
    targets: !generated || Array.isArray(generated) ? PODIUM : generated,
  };
}

function roundOn(name: string, mode: Mode, laps = mode.ground ? 0 : 1): Round {
  let track: Track | undefined;
  return {
    laps,
    get track(): Track {
      track ??=
        name in LESSON_ROADS
          ? parseTrack(LESSON_ROADS[name])
          : (findBuiltIn(name, tracksOf(mode)) as BuiltInTrack).track;
      return track;
    },
  };
}

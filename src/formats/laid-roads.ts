import type { Road } from '../sim/road.ts';
import { type LaidRoads, layRoads } from '../track/roads/lay-roads.ts';
import { TooTangled } from '../track/roads/pieces.ts';
import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';
import { roadToJson } from './road-file.ts';

const laidRoads = new WeakMap<Road[], LaidRoads | undefined>();
/** An edited road is checked, saved and driven, each time as a copy, so the last is known by its text too. */
let lastLaid: { text: string; laid: LaidRoads | undefined } | undefined;

/** `layRoads`, remembered, and with a tangle refused as a fault of the file. */
export function laidFrom(roads: Road[]): LaidRoads | undefined {
  if (!laidRoads.has(roads)) {
    const text = JSON.stringify(roads.map(roadToJson));
    if (lastLaid?.text !== text) lastLaid = { text, laid: layOrRefuse(roads) };
    laidRoads.set(roads, lastLaid.laid);
  }
  return laidRoads.get(roads);
}

function layOrRefuse(roads: Road[]): LaidRoads | undefined {
  try {
    const laid = layRoads(roads);
    if (laid && laid.checkpoints.length > LIMITS.checkpoints)
      throw new TooTangled(`need more than ${LIMITS.checkpoints} gates`);
    return laid;
  } catch (error) {
    throw error instanceof TooTangled ? new InputError('roads', `they ${error.message}`) : error;
  }
}

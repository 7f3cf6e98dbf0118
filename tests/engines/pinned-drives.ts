// Seeded drives with the results that release 0.1.1 gave them. Each holds every car's commands, so
// none depends on the computer drivers. A result that changes is a fault: never record them anew.

import pinned from '../samples/pinned-drives.json';
import roads from '../samples/road-drives.json';
import twoAxle from '../samples/two-axle-drives.json';

/** Custom tracks are stored once, and their drives name them. */
export const PINNED_DRIVES = pinned.drives.map(({ name, drive, expect }) => ({
  name,
  file: { ...drive, track: pinned.tracks[drive.track] ?? drive.track },
  result: expect,
}));

const asPinned = ({ name, drive, expect }) => ({ name, file: drive, result: expect });

/** The same from release 0.2.0, on roads and among turned rects, with contacts and recoveries. */
export const ROAD_DRIVES = roads.map(asPinned);

/** The same from release 0.3.0, of the GT, Rally and Drift, with their drift scores. */
export const TWO_AXLE_DRIVES = twoAxle.map(asPinned);

// Seeded drives with the results that release 0.1.1 gave them. Each holds every car's commands, so
// none depends on the computer drivers. A result that changes is a fault: never record them anew.

import pinned from '../samples/pinned-drives.json';

/** Custom tracks are stored once, and their drives name them. */
export const PINNED_DRIVES = pinned.drives.map(({ name, drive, expect }) => ({
  name,
  file: { ...drive, track: pinned.tracks[drive.track] ?? drive.track },
  result: expect,
}));

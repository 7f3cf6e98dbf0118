import arena from '../../../../assets/grounds/arena.json';
import presets from '../../../../assets/presets/bumper.json';
import { IDLE } from '../../../sim/command.ts';
import type { Mode } from '../../../sim/mode.ts';
import type { Track } from '../../../sim/track.ts';
import { collectCoins, moveHazards } from './floor.ts';
import { meetCars, meetHazards, meetWalls } from './hits.ts';
import { driveDodgem } from './motion.ts';
import { rivalCommand } from './rivals.ts';
import { arePlayersOut, type BumperState } from './state.ts';
import { type BumperTuning, parameters } from './tuning.ts';
import { advanceWaves, beginWaves } from './waves.ts';

/** Bumper cars: collect coins among hazards and ramming rivals, for as long as health lasts. */
export const bumper: Mode<BumperState, BumperTuning> = {
  id: 'bumper',
  title: 'Bumper cars',
  ground: {
    revision: 'arena@1',
    track: arena as Track,
    secondStart: { x: 300, y: 340, heading: -90 },
  },
  players: 4,
  isSeeded: true,
  score: { label: 'Coins', unit: 'coins', of: ({ state }) => state.cars[0].coins },

  begin: beginWaves,

  vehicles: [
    {
      id: 'bumper',
      title: 'Bumper cars',
      parameters,
      presets,
      presetLabel: 'Preset',
      motion(world, index, command) {
        const { cars, players } = world.state;
        if (cars[index].heldTicks > 0) return;
        if (cars[index].health === 0) driveDodgem(world, index, IDLE);
        else driveDodgem(world, index, index < players ? command : rivalCommand(world, index));
      },
    },
  ],

  boundary(world, index) {
    if (world.state.cars[index].heldTicks === 0) meetWalls(world, index);
  },

  rules(world) {
    const { cars } = world.state;
    meetCars(world);
    moveHazards(world);
    for (let index = 0; index < cars.length; index++) {
      if (cars[index].heldTicks === 0) meetHazards(world, index);
    }
    collectCoins(world);
    advanceWaves(world);
  },

  isOver: ({ state }) => arePlayersOut(state),

  report: ({ state: { cars, wave } }) => ({ health: cars[0].health, coins: cars[0].coins, wave }),
};

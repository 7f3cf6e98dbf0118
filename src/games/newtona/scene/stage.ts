import { DEFAULT_CHASE } from '../../../render/camera/chase.ts';
import { composeStage } from '../../../render/compose.ts';
import { GateSigns } from '../../../render/parts/gate-signs.ts';
import { GhostCar } from '../../../render/parts/ghost-car.ts';
import { NamedGhosts } from '../../../render/parts/named-ghosts.ts';
import { gatesOf } from '../../../render/roads/arches.ts';
import type { StageBuilder } from '../../../render/stage.ts';
import { type Craft, isFlying } from '../rules/craft.ts';
import { buildBackdrop } from './backdrop.ts';
import { buildDeck } from './deck.ts';
import { FlightEffects } from './effects.ts';
import { Fleet } from './fleet.ts';
import { buildPlanets } from './planets.ts';
import { deckLayoutOf } from './road-deck.ts';
import { buildSaucer } from './saucer.ts';

/** High enough to show the whole way to a stop at racing speed, whichever way that lies. */
const CHASE = {
  ...DEFAULT_CHASE,
  distance: 175,
  height: 260,
  stiffness: 3,
  isNorthUp: true,
  lead: 170,
};

/** Newtona 500: any track as a glass deck among the stars, with saucers over it. */
export const buildNewtonaStage: StageBuilder = ({ course }) => {
  const layout = deckLayoutOf(course);
  const stage = composeStage([
    buildBackdrop(layout.size),
    buildPlanets(layout),
    buildDeck(course, layout),
    gatesOf(course.track),
    new Fleet(),
    new GhostCar(buildSaucer),
    new NamedGhosts(buildSaucer),
    new FlightEffects(),
    new GateSigns({ isNorthUp: true, isRacing: (craft) => isFlying(craft as Craft) }),
  ]);
  return { ...stage, chase: CHASE };
};

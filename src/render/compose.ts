import { Group } from 'three';
import type { Stage } from './stage.ts';

/** A piece of a stage, with only the hooks that it needs. */
export type Part = Pick<Stage, 'root'> & Partial<Stage>;

/** One stage that passes every call on to its parts, in order. The first haze, style and props win. */
export function composeStage(parts: readonly Part[]): Stage {
  return {
    root: new Group().add(...parts.map((part) => part.root)),
    haze: parts.find((part) => part.haze)?.haze,
    chase: parts.find((part) => part.chase)?.chase,
    propsNear: parts.find((part) => part.propsNear)?.propsNear,
    reset(world) {
      for (const part of parts) part.reset?.(world);
    },
    afterTick(world) {
      for (let i = 0; i < parts.length; i++) parts[i].afterTick?.(world);
    },
    update(frame, seconds) {
      for (let i = 0; i < parts.length; i++) parts[i].update?.(frame, seconds);
    },
    aim(frame, shot, viewpoint) {
      for (let i = 0; i < parts.length; i++) parts[i].aim?.(frame, shot, viewpoint);
    },
  };
}

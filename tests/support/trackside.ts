import { Replay } from '../../src/race/replay.ts';
import { CameraRig } from '../../src/render/camera/rig.ts';
import { MeshBuilder } from '../../src/render/kit/mesh-builder.ts';
import { surroundingsOf, tracksideOf } from '../../src/render/roads/roadscape.ts';
import { plantFinder } from '../../src/render/roads/woods.ts';
import { addDressing } from '../../src/render/scenery/dressing.ts';
import { layoutOf } from '../../src/render/scenery/layout.ts';
import { THEMES } from '../../src/render/scenery/themes.ts';
import { Director } from '../../src/render/trackside/director.ts';
import { computerDrive } from './computer-drive.ts';
import { review } from './review.ts';

/** A track's props, without the textures that a whole stage needs. */
function sceneryOf(course) {
  const { track } = course;
  const theme = THEMES[track.setting];
  if (!track.layout) {
    const props = addDressing(new MeshBuilder('sunlit'), layoutOf(course), theme, track.start);
    return { propsNear: () => props };
  }
  const surroundings = surroundingsOf(track, theme);
  const props = tracksideOf(track, surroundings);
  const plantsNear = plantFinder(surroundings);
  return { propsNear: (point, radius) => [...props, ...plantsNear(point, radius)] };
}

export function filmOf(id, race = {}) {
  const replay = new Replay(review(computerDrive(id, race)));
  const { course } = replay.world;
  const scenery = sceneryOf(course);
  const directed = (options = {}) =>
    new Director(replay.review, course, scenery, { isCalm: false, ...options });
  return { replay, scenery, directed };
}

export function takesOf({ replay }, director) {
  const takes = [director.takeAt(0)];
  while (takes.at(-1).end < replay.review.paths.seconds - 1e-9)
    takes.push(director.takeAt(takes.at(-1).end));
  return takes;
}

function isInProp({ x, y, heading, scale, base, model }, point) {
  const { radius, height, reach = 0, headroom = 0 } = model;
  const [dx, dy] = [(point.x - x) / scale, (point.y - y) / scale];
  const along = Math.abs(dx * Math.cos(heading) + dy * Math.sin(heading));
  const across = dy * Math.cos(heading) - dx * Math.sin(heading);
  const up = (point.height - base) / scale;
  const isUnder = up < headroom && along < reach - radius;
  return up < height && !isUnder && Math.hypot(Math.max(0, along - reach), across) < radius;
}

/**
 * Plays a film through a real camera, and gives for each frame whether the car is in the picture,
 * its length as a share of the picture's shorter side, and what a walk from the camera to it meets.
 */
export function screen({ replay, scenery }, director, pane, interval = 0.27) {
  const rig = new CameraRig();
  Object.assign(rig.pane, pane);
  const { frame, world } = replay;
  const frames = [];
  replay.seek(0);
  replay.isPlaying.value = true;
  while (world.state.tick < replay.ticks) {
    const shot = director.shotOf(frame, pane.w / pane.h);
    rig.follow(frame, shot, interval);
    const { eye } = rig;
    const car = frame.poses[shot.car];
    const range = Math.hypot(eye.x - car.x, eye.z - car.y, eye.y);
    // The nose camera sits on the car, and sees the road before it.
    const ahead = range < 15 ? 25 : 0;
    const spot = { x: 0, y: 0, visible: false };
    rig.project(car.x + ahead * Math.cos(car.heading), car.y + ahead * Math.sin(car.heading), spot);
    const props = scenery
      .propsNear(car, range)
      .filter(
        ({ x, y, model, scale }) =>
          Math.hypot(2 * x - car.x - eye.x, 2 * y - car.y - eye.z) / 2 <
          range / 2 + (model.radius + (model.reach ?? 0)) * scale,
      );
    const isSolid = (share) => {
      const point = {
        x: eye.x + (car.x - eye.x) * share,
        y: eye.z + (car.y - eye.z) * share,
        height: eye.y + (5 - eye.y) * share,
      };
      return (
        (point.height < 7 && !!world.course.walls.under(point)) ||
        props.some((prop) => isInProp(prop, point))
      );
    };
    const steps = Math.ceil(range / 4);
    frames.push({
      isInFrame: spot.visible,
      size: ahead
        ? undefined
        : ((24 / (2 * range * shot.framing.spread)) * pane.h) / Math.min(pane.w, pane.h),
      isBuried: isSolid(0),
      isHidden: Array.from({ length: steps }, (_, step) => step / steps).some(isSolid),
    });
    for (let part = 0; part < 3; part++) replay.advance(interval / 3, () => {});
  }
  return frames;
}

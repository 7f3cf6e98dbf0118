// The body as four corners: a check on the simulation that shares none of its geometry.

export function bodyCorners({ x, y, heading }) {
  const [fx, fy] = [Math.cos(heading), Math.sin(heading)];
  return [
    [12, 6],
    [12, -6],
    [-12, -6],
    [-12, 6],
  ].map(([ahead, aside]) => [x + ahead * fx - aside * fy, y + ahead * fy + aside * fx]);
}

function rectCorners({ x, y, w, h }) {
  return [
    [x, y],
    [x + w, y],
    [x + w, y + h],
    [x, y + h],
  ];
}

/** How deeply two boxes overlap; negative if they are apart. */
export function overlapDepth(a, b) {
  const axes = [a, b].flatMap(([p, q, r]) => [
    Math.atan2(q[1] - p[1], q[0] - p[0]),
    Math.atan2(r[1] - q[1], r[0] - q[0]),
  ]);
  const depths = axes.map((axis) => {
    const [c, s] = [Math.cos(axis), Math.sin(axis)];
    const [onA, onB] = [a, b].map((box) => box.map(([x, y]) => x * c + y * s));
    return Math.min(Math.max(...onA) - Math.min(...onB), Math.max(...onB) - Math.min(...onA));
  });
  return Math.min(...depths);
}

/** How deeply a body is in the wall, or over the ground's edge, that it overlaps most. */
export function depthInWalls(pose, { walls, size }) {
  const body = bodyCorners(pose);
  let depth = -Infinity;
  for (const [x, y] of body) depth = Math.max(depth, -x, -y, x - size.w, y - size.h);
  for (const wall of walls) {
    const across = Math.abs(wall.x + wall.w / 2 - pose.x) - wall.w / 2;
    const down = Math.abs(wall.y + wall.h / 2 - pose.y) - wall.h / 2;
    if (across < 20 && down < 20) depth = Math.max(depth, overlapDepth(body, rectCorners(wall)));
  }
  return depth;
}

import { distance } from '../../../src/core/maths.ts';
import { layRows } from '../../../src/games/bounce-ball/rules/layout.ts';
import { AREA, CORNERS, DIAMETER, RADIUS } from '../../../src/games/bounce-ball/rules/state.ts';
import { begin, settle } from './strategies.ts';

/** A run on a board of its own, written as the tutorial levels are. */
export function board(rows, changes = {}) {
  const run = begin(1);
  Object.assign(run.state, { balls: [], obstacles: [], target: 2048, loaded: 2, next: 4 }, changes);
  layRows(run.state, rows.split('/'), 2);
  return run;
}

/** Shoots, waits for the cluster to rest, and returns all that happened. */
export function shoot(run, angle = 0, power = 0) {
  const events = [];
  run.listen((event) => events.push(event));
  if (!run.play({ type: 'shoot', angle, power })) throw new Error('The rules refused the shot');
  settle(run);
  return events;
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

function gapToObstacle(point, { x, y, shape }) {
  const corners = CORNERS[shape].map((corner) => ({ x: x + corner.x, y: y + corner.y }));
  return Math.min(
    ...corners.map((from, index) => {
      const to = corners[(index + 1) % corners.length];
      const dot = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
      const along = Math.min(1, Math.max(0, dot / distance(from, to) ** 2));
      return distance(point, { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along });
    }),
  );
}

/** How deep a ball at `point` lies in a wall, an obstacle or another ball. */
export function overlapAt({ balls, obstacles }, point) {
  let depth = Math.max(RADIUS - point.x, point.x + RADIUS - AREA.width);
  for (const ball of balls) if (ball !== point) depth = Math.max(depth, DIAMETER - distance(ball, point));
  for (const obstacle of obstacles)
    if (distance(obstacle, point) < 2 * DIAMETER)
      depth = Math.max(depth, RADIUS - gapToObstacle(point, obstacle));
  return depth;
}

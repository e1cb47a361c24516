import { addBall, shove } from '../../rules/cluster.ts';
import { strike } from '../../rules/merge.ts';
import { FASTEST, paceOf } from '../../rules/shot.ts';
import { FULL_POWER, RADIUS } from '../../rules/state.ts';
import { hurtBoss } from './bosses.ts';
import { combineAndRelease } from './contents.ts';
import type { Emit, State, Stop } from './state.ts';

function land(state: State, { x, y, value, met }: Stop, speed: number, emit: Emit): void {
  const struck = state.balls.find(({ id }) => id === met);
  const ball = addBall(state, x, y, value);
  // It sticks to what is above it. With nothing to hang from, it floats up.
  ball.loose = struck ? struck.y > y : y > RADIUS + 1;
  shove(state, ball, state.shot.power / FULL_POWER);
  emit({ type: 'land', x, y, id: ball.id, value, speed });
}

/** A ghost may be inside other balls, so it merges at once, and in its equal's place. */
function possess(state: State, { x, y, value, met }: Stop, emit: Emit): void {
  const equal = state.balls.find((ball) => ball.id === met && ball.value === value && value < state.target);
  if (equal) combineAndRelease(state, equal, addBall(state, x, y, value), emit);
}

function arrive(state: State, stop: Stop, emit: Emit): void {
  const { shot, route, passed } = state;
  const { kind, x, y, value, met } = stop;
  const speed = (stop.impact * paceOf(shot)) / FASTEST;
  const before: Stop | undefined = route[passed - 1];
  switch (kind) {
    case 'wall':
    case 'block':
    case 'repelled': {
      shot.bounces = 1;
      emit({ type: 'bounce', x, y, speed, off: kind === 'block' ? 'obstacle' : 'wall' });
      const obstacle = state.obstacles.find(({ id }) => id === met);
      return obstacle && strike(state, obstacle, emit);
    }
    case 'bumper':
      shot.bounces = 1;
      return emit({ type: 'bump', x, y, bumper: met, value, doubled: value > shot.value });
    case 'curve':
      return before?.kind === 'curve' ? undefined : emit({ type: 'swirl', x, y });
    case 'exit':
      return emit({ type: 'warp', x: shot.x, y: shot.y, toX: x, toY: y });
    case 'land':
      return land(state, stop, speed, emit);
    case 'possess':
      return possess(state, stop, emit);
    case 'fade':
      return emit({ type: 'vanish', x, y, value });
    case 'boss':
      return hurtBoss(state, emit);
  }
}

/** One tick along the route. Returns whether the shot has reached its end. */
export function fly(state: State, emit: Emit): boolean {
  const { shot, route } = state;
  shot.travelled += paceOf(shot);
  for (; state.passed < route.length; state.passed++) {
    const stop = route[state.passed];
    if (stop.distance > shot.travelled) return false;
    shot.travelled -= stop.distance;
    arrive(state, stop, emit);
    shot.x = stop.x;
    shot.y = stop.y;
    shot.value = stop.value;
  }
  state.route = [];
  state.passed = shot.travelled = 0;
  return true;
}

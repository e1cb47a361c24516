import { addBall, shove } from './cluster.ts';
import { cast, firstLeg, rebound } from './flight.ts';
import { strike } from './merge.ts';
import { type Emit, FULL_POWER, RADIUS, SHOOTER, type Shot, type State } from './state.ts';

/** Units a tick, at no power and at full. */
const SLOWEST = 24;
export const FASTEST = 44;

export function shoot(state: State, angle: number, power: number, emit: Emit): void {
  const { shot, loaded: value } = state;
  Object.assign(shot, SHOOTER, firstLeg(angle), { value, power, travelled: 0 });
  state.shots++;
  state.chain = 0;
  emit({ type: 'shoot', value, angle, power });
}

/** Units a tick. */
export const paceOf = ({ power }: Shot): number => SLOWEST + ((FASTEST - SLOWEST) * power) / FULL_POWER;

/** One tick of flight, through a cluster that holds still. Returns whether the shot has landed. */
export function fly(state: State, emit: Emit): boolean {
  const { shot } = state;
  const pace = paceOf(shot);
  shot.travelled += pace;
  for (let end = cast(state, shot); end.distance <= shot.travelled; end = cast(state, shot)) {
    const { x, y, obstacle } = end;
    const speed = (Math.abs(shot.dx * end.normalX + shot.dy * end.normalY) * pace) / FASTEST;
    if (end.stops) {
      const ball = addBall(state, x, y, shot.value);
      // It sticks to what is above it. With nothing to hang from, it floats up.
      ball.loose = end.ball ? end.ball.y > y : y > RADIUS + 1;
      shove(state, ball, shot.power / FULL_POWER);
      emit({ type: 'land', x, y, id: ball.id, value: ball.value, speed });
      return true;
    }
    shot.travelled -= end.distance;
    rebound(shot, end);
    emit({ type: 'bounce', x, y, speed, off: obstacle ? 'obstacle' : 'wall' });
    if (obstacle) strike(state, obstacle, emit);
  }
  shot.x = shot.fromX + shot.dx * shot.travelled;
  shot.y = shot.fromY + shot.dy * shot.travelled;
  return false;
}

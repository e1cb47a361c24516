import { length, type Point } from '../../../../core/maths.ts';
import { range } from '../../../../core/random.ts';
import { addBall, loosenAround, within } from '../../rules/cluster.ts';
import { cast, firstLeg, hitCircle } from '../../rules/flight.ts';
import { assignValues, BLANK } from '../../rules/layout.ts';
import { award } from '../../rules/merge.ts';
import { AREA, DIAMETER, MOST_BALLS, type Post, RADIUS } from '../../rules/state.ts';
import { swallow } from './contents.ts';
import { type Ball, BLAST_RADIUS, type Boss, type Emit, type State } from './state.ts';

const HIT_POINTS = 500;
/** A boss that is left alone acts after this many shots. */
const RESTLESS_EVERY = 3;
/** Thrown balls rise from this height, so they never come to rest near the danger line. */
const THROW_LINE = 470;
const THROW_TRIES = 8;
const THROWN_KINDS = 4;

/** What balls roll around. The lady has no body. */
export const postsOf = ({ bumpers, boss }: State): Post[] =>
  boss && boss.kind !== 'lady' ? [...bumpers, boss] : bumpers;

/** Whether a bomb at `bomb` would hurt this boss. */
export const blastReaches = (boss: Boss | null, bomb: Point): boolean =>
  boss?.kind === 'king' && within(boss, bomb, BLAST_RADIUS + boss.radius);

export const nextStation = ({ stations, station }: Boss): Point => stations[(station + 1) % stations.length];

/** Whether it goes to its next station after shot number `shots`, even if that does not hurt it. */
export const movesAfterShot = ({ kind }: Boss, shots: number): boolean =>
  kind === 'lady' || (kind === 'kraken' && shots % RESTLESS_EVERY === 0);

export function hurtBoss(state: State, emit: Emit): void {
  const { boss } = state;
  if (!boss?.health) return;
  boss.hurt = true;
  emit({ type: 'hurt', x: boss.x, y: boss.y, health: --boss.health, points: award(state, HIT_POINTS) });
}

/** Where a ball that rises towards the boss from a random spot would stick, if there is room for it. */
function spotBefore(state: State, boss: Boss): Point | undefined {
  const fromX = range(state, RADIUS, AREA.width - RADIUS);
  const apart = length(boss.x - fromX, boss.y - THROW_LINE);
  if (apart < boss.radius + RADIUS) return undefined;
  const leg = {
    ...firstLeg(0),
    fromX,
    fromY: THROW_LINE,
    dx: (boss.x - fromX) / apart,
    dy: (boss.y - THROW_LINE) / apart,
  };
  const hit = cast(state, leg);
  for (const { x, y, radius } of [...state.bumpers, boss]) hitCircle(hit, leg, x, y, radius + RADIUS);
  const spot = { x: fromX + leg.dx * hit.distance, y: THROW_LINE + leg.dy * hit.distance };
  const crowded = [...state.balls, ...state.obstacles, ...state.portals, ...state.bumpers].some((other) =>
    within(other, spot, DIAMETER - 0.01),
  );
  return crowded || hit.distance === 0 ? undefined : spot;
}

/** Puts a ball between the boss and the player. It equals no neighbour, so it starts no merge. */
function throwBall(state: State, boss: Boss, emit: Emit): Ball | undefined {
  for (let tries = 0; tries < THROW_TRIES && state.balls.length < MOST_BALLS / 2; tries++) {
    const spot = spotBefore(state, boss);
    if (!spot) continue;
    const ball = addBall(state, spot.x, spot.y, BLANK);
    assignValues(state, state.dealCap, THROWN_KINDS);
    emit({ type: 'throw', ...spot, ball: ball.id });
    return ball;
  }
  return undefined;
}

function throwBalls(state: State, boss: Boss, count: number, emit: Emit): void {
  for (let thrown = 0; thrown < count; thrown++) throwBall(state, boss, emit);
}

/** A boss with a body eats the balls where it arrives. */
function moveOn(state: State, boss: Boss, emit: Emit): void {
  const hasBody = boss.kind !== 'lady';
  if (hasBody)
    for (const ball of state.balls) if (within(ball, boss, boss.radius + DIAMETER)) loosenAround(state, ball);
  Object.assign(boss, nextStation(boss), { station: (boss.station + 1) % boss.stations.length });
  if (hasBody) swallow(state, boss, boss.radius + RADIUS, emit);
}

/** The king always has a bomb within reach of him: he throws one, or makes one of the lowest ball there. */
function armKing(state: State, king: Boss, emit: Emit): void {
  const near = (): Ball[] => state.balls.filter((ball) => blastReaches(king, ball));
  if (near().some(({ holds }) => holds === 'bomb')) return;
  if (near().length === 0) throwBall(state, king, emit);
  const [lowest]: (Ball | undefined)[] = near().toSorted((a, b) => b.y - a.y);
  if (lowest) lowest.holds = 'bomb';
}

const hitsTaken = ({ fullHealth, health }: Boss): number => fullHealth - health;

const TURNS: Record<Boss['kind'], (state: State, boss: Boss, emit: Emit) => void> = {
  /** He holds his ground until a blast hurts him. Then he leaps, and buries his next bomb deeper. */
  king(state, king, emit) {
    if (king.hurt) moveOn(state, king, emit);
    armKing(state, king, emit);
    if (king.hurt) throwBalls(state, king, 1 + hitsTaken(king), emit);
    else if (state.shots % RESTLESS_EVERY === 0) throwBalls(state, king, 1, emit);
  },
  /** She drifts on after every shot, and hides behind new balls when she is hurt. */
  lady(state, lady, emit) {
    moveOn(state, lady, emit);
    if (lady.hurt) throwBalls(state, lady, 3, emit);
  },
  /** It swims on after every third shot, and when it is hurt it takes another number too. */
  kraken(state, kraken, emit) {
    if (!kraken.hurt && !movesAfterShot(kraken, state.shots)) return;
    moveOn(state, kraken, emit);
    throwBalls(state, kraken, kraken.hurt ? 2 : 1, emit);
    if (!kraken.hurt) return;
    const values = [2, 4, 8].map((share) => Math.max(2, state.target / share));
    kraken.value = values[hitsTaken(kraken) % values.length];
  },
};

export function takeBossTurn(state: State, boss: Boss, emit: Emit): void {
  TURNS[boss.kind](state, boss, emit);
  boss.hurt = false;
}

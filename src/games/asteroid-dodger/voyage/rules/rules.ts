import type { Rules } from '../../../../core/game.ts';
import { clamp, length } from '../../../../core/maths.ts';
import { hash } from '../../../../core/random.ts';
import { inputSchema } from '../../rules/schemas.ts';
import { applySteering, moveShip } from '../../rules/ship.ts';
import { FIELD, type Input, SHIP_RADIUS, SHIP_Y } from '../../rules/state.ts';
import { meet } from './contact.ts';
import { LEAD_IN, runCourse } from './course.ts';
import { stageOf } from './legs.ts';
import { BLAST_AT, bodyX, bodyY, isFired, isGone, LOCK_AT, SPLIT_AT, WARNING_TICKS } from './paths.ts';
import { firstLegOf, hasNextLeg, LEGS_A_SECTOR } from './route.ts';
import { stateSchema } from './schemas.ts';
import { award, drainCharge, POINTS, starsOf } from './scoring.ts';
import { blankBody, SHOT_TICKS } from './spawn.ts';
import { type Body, type Emit, FULL_HULL, type Kind, POOL, type State, type VoyageEvent } from './state.ts';

/** Wind and wells together never push harder than this, in pixels a tick, so the ship can always outfly them. */
const STRONGEST_PUSH = 0.45;
const WELL_RANGE = 64;
/** The wind shows at once, and takes about a second to build. */
const WIND_RISE = 0.006;
const STALKER_SPEED = 0.6;
/** With more ticks left than this, no body can be near the ship. */
const IN_REACH = 40;

/** The ticks that a hazard has left when it strikes, or is first heard. */
function strikeAt(kind: Kind): number | undefined {
  if (kind === 'comet') return 30;
  if (kind === 'ice') return SPLIT_AT;
  if (kind === 'mine') return BLAST_AT;
  if (kind === 'flare') return 0;
  return isFired(kind) ? SHOT_TICKS - 5 : undefined;
}

function pullOf(well: Body, left: number, x: number): number {
  const away = length(well.x - x, bodyY(well, left) - SHIP_Y);
  return Math.sign(well.x - x) * Math.max(0, 1 - away / WELL_RANGE);
}

function follow(stalker: Body, x: number): void {
  const { side, limit } = stalker;
  stalker.x += clamp(side * Math.max(side * x, side * limit) - stalker.x, -STALKER_SPEED, STALKER_SPEED);
}

function announce(body: Body, left: number, emit: Emit): void {
  const { kind } = body;
  const warns = left === WARNING_TICKS - 1 && (kind === 'comet' || kind === 'flare');
  if (warns || left === strikeAt(kind))
    emit({ type: warns ? 'warning' : 'strike', kind, x: bodyX(body, left), y: bodyY(body, left) });
}

/** Returns whether any is still on the field. */
function moveBodies(state: State, emit: Emit): boolean {
  const { ship } = state;
  let push = state.wind;
  let anyLive = false;
  for (const body of state.bodies) {
    if (!body.live) continue;
    const left = body.at - state.clock;
    anyLive = true;
    if (body.kind === 'stalker' && left > LOCK_AT) follow(body, ship.x);
    else if (body.kind === 'well') push += pullOf(body, left, ship.x);
    announce(body, left, emit);
    if (isGone(body, left)) body.live = false;
    else if (left < IN_REACH && !state.crashed) meet(state, body, left, emit);
  }
  ship.x = clamp(
    ship.x + clamp(push, -STRONGEST_PUSH, STRONGEST_PUSH),
    SHIP_RADIUS,
    FIELD.width - SHIP_RADIUS,
  );
  return anyLive;
}

function endLeg(state: State, emit: Emit): void {
  const points = award(state, state.hull * POINTS.hull);
  if (hasNextLeg(state)) {
    state.leg += LEGS_A_SECTOR;
    state.clock = state.wave = state.row = 0;
    state.untilRow = LEAD_IN;
  } else state.arrived = true;
  emit({ type: 'arrive', points });
}

export const rules: Rules<State, Input, VoyageEvent> = {
  version: 1,
  stateSchema,
  inputSchema,

  // A level deals the same course every time, so that it can be learnt and its scores compared.
  create: ({ setup: { level = 1, seed = 'voyage' } }) => ({
    random: hash(seed, level),
    seed: hash(seed),
    level,
    leg: firstLegOf(level),
    clock: 0,
    wave: 0,
    row: 0,
    untilRow: LEAD_IN,
    ship: { x: FIELD.width / 2, speed: 0, steer: 0 },
    bodies: Array.from({ length: POOL }, blankBody),
    wind: 0,
    hull: FULL_HULL,
    damage: 0,
    shielded: false,
    ramTicks: 0,
    safeTicks: 0,
    charge: 0,
    chargeTicks: 0,
    score: 0,
    moves: 0,
    gems: 0,
    grazes: 0,
    streak: 0,
    bestStreak: 0,
    crashed: false,
    arrived: false,
  }),

  apply: applySteering,

  tick(state, emit) {
    const stage = stageOf(state);
    state.clock++;
    state.wind += clamp((stage?.wind ?? 0) - state.wind, -WIND_RISE, WIND_RISE);
    if (state.ramTicks) state.ramTicks--;
    if (state.safeTicks) state.safeTicks--;
    if (stage && !stage.calm) drainCharge(state, emit);
    moveShip(state.ship);
    if (moveBodies(state, emit) || stage) runCourse(state, emit);
    else endLeg(state, emit);
  },

  outcome: ({ crashed, arrived }) => (crashed ? 'lost' : arrived ? 'won' : undefined),

  standing: (state) => ({
    score: state.score,
    stars: starsOf(state),
    moves: state.moves,
    assists: 0,
    metrics: { grazes: state.grazes, streak: state.bestStreak },
  }),
};

import type { Rules } from '../../../core/game.ts';
import { hash } from '../../../core/random.ts';
import { beltSpeed, starsFor, TOP_SCORE } from './difficulty.ts';
import { info } from './info.ts';
import { inputSchema, stateSchema } from './schemas.ts';
import { applySteering, moveShip } from './ship.ts';
import { spawnRow } from './spawn.ts';
import {
  type DodgerEvent,
  FIELD,
  HIT_SHARE,
  type Input,
  POOL,
  RADII,
  type Rock,
  rockX,
  rockY,
  SHIP_RADIUS,
  SHIP_Y,
  type State,
} from './state.ts';
import { WAVES } from './waves.ts';

type Emit = (event: DodgerEvent) => void;

/** A miss by less than this is a near one. At that distance the pictures just touch. */
const GRAZE = 5;
/** A rock above this line can neither hit nor graze. */
const IN_REACH = SHIP_Y - Math.ceil((SHIP_RADIUS + Math.max(...RADII)) * HIT_SHARE + GRAZE);
const STREAK_TICKS = 90;

/** From the rock's circle to the ship's square; negative where they overlap. */
function gapOf({ ship }: State, rock: Rock): number {
  const across = Math.max(0, Math.abs(rockX(rock) - ship.x) - SHIP_RADIUS * HIT_SHARE);
  const down = Math.max(0, Math.abs(rockY(rock) - SHIP_Y) - SHIP_RADIUS * HIT_SHARE);
  return Math.sqrt(across * across + down * down) - RADII[rock.kind] * HIT_SHARE;
}

/** A rock that has come within `GRAZE` hits, or is a near miss once it draws level. */
function hitOrGraze(state: State, rock: Rock, emit: Emit): void {
  const { ship } = state;
  const dx = rockX(rock) - ship.x;
  const dy = rockY(rock) - SHIP_Y;
  if (gapOf(state, rock) < 0) {
    state.crashed = true;
    emit({ type: 'hit', x: ship.x + dx / 2, y: SHIP_Y + dy / 2 });
  } else if (dy >= 0 && !rock.grazed) {
    rock.grazed = true;
    state.grazes++;
    state.streak = state.streakTicks ? state.streak + 1 : 1;
    state.streakTicks = STREAK_TICKS;
    state.bestStreak = Math.max(state.bestStreak, state.streak);
    emit({ type: 'graze', x: ship.x + dx / 2, side: Math.sign(dx), streak: state.streak });
  }
}

function pass(state: State, rock: Rock, emit: Emit): void {
  rock.live = false;
  const score = ++state.score;
  emit({ type: 'pass', x: rockX(rock), score });
  if (info.milestones.includes(score)) emit({ type: 'milestone', name: 'dodged', value: score });
}

export const rules: Rules<State, Input, DodgerEvent> = {
  version: 1,
  stateSchema,
  inputSchema,

  create: ({ seed, setup }) => ({
    random: hash(seed),
    headStart: setup.mode === 'storm' ? TOP_SCORE : 0,
    ship: { x: FIELD.width / 2, speed: 0, steer: 0 },
    rocks: Array.from({ length: POOL }, () => ({
      live: false,
      kind: 0,
      x: 0,
      ahead: 0,
      pace: 1,
      slant: 0,
      grazed: false,
    })),
    wave: 0,
    rowsLeft: WAVES[0].rows,
    untilRow: 0,
    lane: FIELD.width / 2,
    bend: hash(seed, 1) < 0 ? -1 : 1,
    score: 0,
    moves: 0,
    grazes: 0,
    streak: 0,
    streakTicks: 0,
    bestStreak: 0,
    crashed: false,
  }),

  apply: applySteering,

  tick(state, emit) {
    const speed = beltSpeed(state);
    moveShip(state.ship);
    if (state.streakTicks) state.streakTicks--;
    for (const rock of state.rocks) {
      if (!rock.live) continue;
      rock.ahead -= speed;
      if (state.crashed) continue;
      const y = rockY(rock);
      if (y > FIELD.height) pass(state, rock, emit);
      else if (y > IN_REACH && gapOf(state, rock) < GRAZE) hitOrGraze(state, rock, emit);
    }
    state.untilRow -= speed;
    if (state.untilRow <= 0) spawnRow(state);
  },

  outcome: ({ crashed }) => (crashed ? 'lost' : undefined),

  standing: ({ score, moves, grazes, bestStreak }) => ({
    score,
    stars: starsFor(score),
    moves,
    assists: 0,
    metrics: { grazes, streak: bestStreak },
  }),
};

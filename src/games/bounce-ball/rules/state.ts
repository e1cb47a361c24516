import type { Milestone, Outcome } from '../../../core/game.ts';
import type { Point } from '../../../core/maths.ts';
import type { Random } from '../../../core/random.ts';

/** The origin is the top left corner, and y points down. */
export const AREA = { width: 640, height: 1040 };
export const RADIUS = 40;
export const DIAMETER = 2 * RADIUS;
/** Shots start here, and one that comes back down rebounds at this height. */
export const SHOOTER = { x: 320, y: 940 };
/** The run is lost when a ball comes to rest with its lower edge past this height. */
export const DANGER_LINE = 820;
/** Aim is in whole tenths of a degree from straight up, positive to the right. */
export const WIDEST_ANGLE = 780;
/** Power is a whole number from 0 to this. */
export const FULL_POWER = 100;
/** A merge of this value or more shakes the screen, booms and vibrates harder. */
export const BIG_MERGE = 64;
export const MOST_BALLS = 120;
export const MOST_OBSTACLES = 24;
export const LARGEST_VALUE = 0x4000_0000;

/** Clockwise from the obstacle's centre. A square lies flat, and a hexagon stands on a corner. */
export const CORNERS = {
  square: [
    { x: -30, y: -30 },
    { x: 30, y: -30 },
    { x: 30, y: 30 },
    { x: -30, y: 30 },
  ],
  hexagon: [
    { x: 0, y: -42 },
    { x: 36, y: -21 },
    { x: 36, y: 21 },
    { x: 0, y: 42 },
    { x: -36, y: 21 },
    { x: -36, y: -21 },
  ],
};

export interface Ball extends Point {
  id: number;
  value: number;
  /** Units a tick. */
  vx: number;
  vy: number;
  /** A loose ball rises and rolls until it is wedged. Any other stays where it is. */
  loose: boolean;
}

export interface Obstacle extends Point {
  /** From the same series as the balls' ids. */
  id: number;
  shape: keyof typeof CORNERS;
  /** Hits left before it breaks, up to 3; 0 if it is solid. */
  hits: number;
}

/** Something round and fixed, which balls roll around. */
export interface Post extends Point {
  radius: number;
}

/** One straight stretch of a flight. */
export interface Leg {
  fromX: number;
  fromY: number;
  /** The direction, of length 1. */
  dx: number;
  dy: number;
  bounces: number;
  /** It has bounced off the ceiling, so it sticks there the next time. */
  spent: boolean;
}

/** The ball in flight, at `x` and `y`. It means nothing in other phases. */
export interface Shot extends Leg, Point {
  value: number;
  power: number;
  /** Along this leg. Back to 0 once the shot has been counted as a merge or a miss. */
  travelled: number;
}

export interface State extends Random {
  /** 0 in endless play. */
  level: number;
  /** `reach`: make a ball of `target`. `clear`: empty the board; balls burst at `target`. `score`: endless. */
  goal: 'reach' | 'clear' | 'score';
  /** In endless play, the next milestone. */
  target: number;
  /** Most shots for three stars; see `starsFor`. 0 in endless play. */
  par: number;
  /** Inputs are legal only in `aim`. In `descend` the board slides down, and a new row comes in from above. */
  phase: 'aim' | 'fly' | 'settle' | 'descend' | Outcome;
  /** Ticks spent in `settle` or `descend` since the phase began or the last merge. */
  clock: number;
  balls: Ball[];
  obstacles: Obstacle[];
  nextId: number;
  shot: Shot;
  /** The values of the ball in the shooter and of the one after it. The shooter is empty outside `aim`. */
  loaded: number;
  next: number;
  /** The highest value that is ever dealt. */
  dealCap: number;
  /** A row descends after this many shots without a merge; 0 if none ever does. */
  patience: number;
  /** Shots without a merge since the last row. */
  misses: number;
  /** Rows that have descended. */
  rows: number;
  /** The cluster is within a ball and a half of the danger line, counting a row that the next miss would bring. */
  warning: boolean;
  score: number;
  shots: number;
  /** Merges since the last shot. */
  chain: number;
  bestChain: number;
  /** Shots that merged after a bounce. */
  banks: number;
  /** The highest value that a merge has made. */
  highest: number;
}

export type Input = { type: 'shoot'; angle: number; power: number } | { type: 'swap' };

export type BounceEvent =
  | { type: 'shoot'; value: number; angle: number; power: number }
  | { type: 'swap' }
  /** The next ball is in the shooter, and the player may aim. */
  | { type: 'load' }
  /** `x` and `y` are the shot's centre. `speed` is from 0 to 1, square to the surface. */
  | { type: 'bounce'; x: number; y: number; speed: number; off: 'wall' | 'obstacle' }
  /** The shot became the ball `id`. */
  | { type: 'land'; x: number; y: number; id: number; value: number; speed: number }
  /** The ball `id` swallowed one at `fromX`, `fromY`, and is now `value`. `chain` counts from 1. */
  | {
      type: 'merge';
      x: number;
      y: number;
      fromX: number;
      fromY: number;
      id: number;
      value: number;
      chain: number;
      bank: boolean;
      points: number;
    }
  /** A ball reached a clearing level's target, and is gone. */
  | { type: 'burst'; x: number; y: number; value: number; points: number }
  | { type: 'crack'; x: number; y: number; id: number }
  | { type: 'break'; x: number; y: number; shape: Obstacle['shape']; points: number }
  | { type: 'row' }
  /** `state.warning` became true. */
  | { type: 'warning' }
  | { type: 'end'; outcome: Outcome }
  | Milestone;

export type Emit = (event: BounceEvent) => void;

/** 0 for a 2, 1 for a 4, and so on. */
export const tierOf = (value: number): number => 30 - Math.clz32(value);

/** The stars that a win in `shots` earns. */
export function starsFor(par: number, shots: number): number {
  if (shots <= par) return 3;
  return shots <= Math.ceil(1.5 * par) ? 2 : 1;
}

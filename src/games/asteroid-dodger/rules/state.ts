import type { Milestone } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';

/** In pixels of the art, as every length here is. It is the same on every screen. */
export const FIELD = { width: 136, height: 240 };
export const SHIP_Y = 214;
/** Half the ship's width. */
export const SHIP_RADIUS = 8;
/** The share of a ship's or a rock's size that collides. */
export const HIT_SHARE = 0.7;
export const POOL = 30;

/** By kind: a boulder, a tall rock, a wide one and a small one, then a giant of each. */
export const RADII = [8, 7, 7, 5, 13, 11, 11, 9];
export const SHAPES = 4;

/** Left, straight on or right. It holds until the next. */
export type Input = -1 | 0 | 1;

/** A place in the pool. A rock is known by where and when it will draw level with the ship. */
export interface Rock {
  live: boolean;
  kind: number;
  x: number;
  /** How far the belt must move until then; negative afterwards. */
  ahead: number;
  /** Its speed as a multiple of the belt's. */
  pace: number;
  /** Pixels to the right for each that the belt moves. */
  slant: number;
  grazed: boolean;
}

export interface State extends Random {
  /** Points' worth of difficulty that the mode begins with. */
  headStart: number;
  ship: { x: number; speed: number; steer: Input };
  rocks: Rock[];
  /** An index into `WAVES`. */
  wave: number;
  rowsLeft: number;
  /** How far the belt must move until the next row comes. */
  untilRow: number;
  /** Where the safe way through crosses the next row, and which way it is bending. */
  lane: number;
  bend: -1 | 1;
  score: number;
  moves: number;
  grazes: number;
  /** Near misses in quick succession, and the ticks left to add another. */
  streak: number;
  streakTicks: number;
  bestStreak: number;
  crashed: boolean;
}

export type DodgerEvent =
  /** The player has pressed, changed or let go of a direction. */
  | { type: 'steer'; direction: Input }
  /** A rock has left the field, for one point. Up to six can in one tick. */
  | { type: 'pass'; x: number; score: number }
  /** A near miss, on the ship's left (-1) or right. `streak` counts from 1. */
  | { type: 'graze'; x: number; side: number; streak: number }
  /** The run is over. */
  | { type: 'hit'; x: number; y: number }
  /** A cue before play resumes: 3, 2, 1, and 0 as it does. */
  | { type: 'countdown'; count: number }
  /** `dodged`, at 25, 50, 100 and so on. */
  | Milestone;

export const rockX = (rock: Rock, ahead = rock.ahead): number => rock.x - ahead * rock.slant;

export const rockY = (rock: Rock, ahead = rock.ahead): number => SHIP_Y - ahead * rock.pace;

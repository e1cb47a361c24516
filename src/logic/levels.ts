import { clamp, mix } from '../core/maths.ts';
import { type Random, seeded } from '../core/random.ts';
import type { Grid } from './grid.ts';
import { DIFFICULTIES, type Difficulty, type Order } from './puzzle.ts';

/** What a generator is to make. */
export interface GeneratorSpec extends Grid {
  random: Random;
  /** From 0 for Easy to 1 for Expert. Undefined if the order asks for no grading. */
  challenge: number | undefined;
}

/** The side of a game's first board, and of its largest. */
export interface SizeRange {
  min: number;
  max: number;
}

export interface Graded<Puzzle> {
  puzzle: Puzzle;
  grade: number;
  /** How many tries it counts for. By default, 1. */
  cost?: number;
}

/** These levels are as small and as plain as the game gets, so that they teach by play. */
const TUTORIAL_LEVELS = 3;
/** Boards stop growing at this level. */
const FULL_SIZE_LEVEL = 160;
/** The challenge is half way to Expert at this level. Past `FULL_SIZE_LEVEL` it rises too little to show in the grades. */
const HALF_WAY_LEVEL = 40;
/** Levels come in waves of five, which rise to a peak and end on an easy level, the breather. */
export const WAVE = [0.85, 0.95, 1.05, 1.25, 0.4];
/** A grade this near the target, as a ratio, ends the search. */
const NEAR_ENOUGH = 1.08;

export const isBreather = (level: number): boolean => level % WAVE.length === 0;

export const challengeOf = (difficulty: Difficulty): number =>
  DIFFICULTIES.indexOf(difficulty) / (DIFFICULTIES.length - 1);

export function specOf(order: Order, sizes: SizeRange): GeneratorSpec {
  if ('level' in order) return specOfLevel(order.level, sizes);
  const { width, height, seed, difficulty } = order;
  const challenge = difficulty && challengeOf(difficulty);
  return { width, height, random: seeded(seed), challenge };
}

function specOfLevel(level: number, { min, max }: SizeRange): GeneratorSpec {
  const past = Math.max(0, level - TUTORIAL_LEVELS);
  const share = Math.min(1, past / (FULL_SIZE_LEVEL - TUTORIAL_LEVELS));
  // Small boards are soon exhausted, so growth is quickest at first.
  const grown = Math.floor(mix(min, max, mix(share, Math.sqrt(share), 0.7)));
  const side = isBreather(level) ? Math.max(min, grown - 1) : grown;
  const trend = past / (past + HALF_WAY_LEVEL - TUTORIAL_LEVELS);
  const challenge = clamp(trend * WAVE[(level - 1) % WAVE.length], 0, 1);
  return { width: side, height: side, random: seeded(`level ${level}`), challenge };
}

/** The candidate whose grade is nearest to `target`, among at most `tries`. Grades are positive. */
export function nearestGrade<Puzzle>(
  target: number,
  tries: number,
  candidate: (attempt: number) => Graded<Puzzle>,
): Puzzle {
  const miss = ({ grade }: Graded<Puzzle>): number => Math.max(grade / target, target / grade);
  let best = candidate(0);
  let spent = best.cost ?? 1;
  for (let attempt = 1; spent < tries && miss(best) > NEAR_ENOUGH; attempt++) {
    const next = candidate(attempt);
    spent += next.cost ?? 1;
    if (miss(next) < miss(best)) best = next;
  }
  return best.puzzle;
}

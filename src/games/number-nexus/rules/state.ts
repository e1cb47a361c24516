import type { Milestone } from '../../../core/game.ts';
import type { Point } from '../../../core/maths.ts';
import type { Random } from '../../../core/random.ts';

export const AREA = { width: 600, height: 1000 };
/** The least space between two bubbles. */
export const GAP = 20;
export const LARGEST_RADIUS = 50;
export const FEWEST_BUBBLES = 6;
export const MOST_BUBBLES = 15;
export const GOAL = 2048;
/** Far beyond any run. Values stop doubling here so that every sum stays exact. */
export const LARGEST_VALUE = 0x100_0000_0000;
export const MOST_CHARGES = 9;

export const POWER_UPS = ['freeze', 'remove', 'shuffle'] as const;
export type PowerUp = (typeof POWER_UPS)[number];

export type ModeName = 'endless' | 'timed' | 'moves';

export interface Bubble extends Point {
  id: number;
  value: number;
}

export interface DriftingBubble extends Bubble {
  /** The direction of its drift, of length 1. */
  headingX: number;
  headingY: number;
}

export interface State extends Random {
  mode: ModeName;
  bubbles: DriftingBubble[];
  nextId: number;
  score: number;
  moves: number;
  /** Multiplies the points of a merge. Cascades and long chains raise it; a plain pair lowers it. */
  combo: number;
  bestCombo: number;
  highest: number;
  /** Ticks of unfrozen play. It drives the sway and, in a timed game, the countdown. */
  clock: number;
  /** Ticks of freeze left. */
  frozen: number;
  /** Ticks since the board last gained a bubble or was full. */
  waited: number;
  charges: Record<PowerUp, number>;
  assists: number;
  /** The settings that affect the rules: bubbles on a full board, units a tick, ticks between spawns. */
  tuning: { count: number; speed: number; delay: number };
}

export interface MergeInput {
  type: 'merge';
  /** The ids of two or more equal bubbles. The merged bubble lands on the last. */
  chain: number[];
}

export type Input = MergeInput | { type: 'remove'; id: number } | { type: 'freeze' } | { type: 'shuffle' };

/** One doubling of the bubble that a chain ends on. */
export interface MergeStage<B = Bubble> {
  /** The bubbles that it swallows. */
  absorbed: B[];
  /** What it becomes. */
  value: number;
  points: number;
}

export interface Merge<B = Bubble> {
  type: 'merge';
  /** The bubble that the chain ended on. */
  bubble: B;
  /** Its value after every cascade. */
  value: number;
  /** How many bubbles were linked. */
  chain: number;
  /** How many more times it doubled by pulling in equals. */
  cascades: number;
  combo: number;
  points: number;
  /** The chain's own merge, then each cascade. */
  stages: MergeStage<B>[];
}

/** The view plays the stages of a merge this many seconds apart. Sounds use the same interval. */
export const STAGE_SECONDS = 0.3;

/** Cues from the controls. The rules never emit them. */
export type ChainCue =
  | { type: 'link'; value: number; length: number }
  | { type: 'unlink'; value: number; length: number }
  | { type: 'cancel' };

export type NexusEvent =
  | Merge
  | { type: 'spawn'; bubble: Bubble }
  | { type: 'freeze' }
  | { type: 'thaw' }
  | { type: 'remove'; bubble: Bubble }
  | { type: 'shuffle' }
  /** A new highest bubble has earned a charge. */
  | { type: 'charge'; powerUp: PowerUp }
  /** Once for each of a timed game's last ten seconds. */
  | { type: 'countdown'; seconds: number }
  | { type: 'end' }
  /** Named `highest`: a new highest bubble. */
  | Milestone
  | ChainCue
  /** A cue for the run's first bubble of 2048 or more. */
  | { type: 'celebrate'; value: number };

export type Emit = (event: NexusEvent) => void;

/** 1 for a 2, 2 for a 4, 11 for 2048. */
export function tierOf(value: number): number {
  let tier = 0;
  for (let left = value; left > 1; left /= 2) tier++;
  return tier;
}

/** From 40 for a 2 to 50 for 2048 and beyond. */
export const radiusOf = (value: number): number => Math.min(LARGEST_RADIUS, 39 + tierOf(value));

export const bubbleById = <B extends Bubble>(
  state: { bubbles: B[] },
  id: number | undefined,
): B | undefined => state.bubbles.find((bubble) => bubble.id === id);

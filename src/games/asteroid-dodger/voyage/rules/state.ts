import type { Random } from '../../../../core/random.ts';
import type { DodgerEvent, State as ClassicState } from '../../rules/state.ts';

export const HAZARDS = [
  'rock',
  'cliff',
  'comet',
  'ice',
  'shard',
  'mine',
  'fence',
  'bolt',
  'flare',
  'jelly',
  'stalker',
  'tentacle',
  'moon',
  'well',
] as const;
export const PICKUPS = ['gem', 'shield', 'ram', 'repair'] as const;

export type Pickup = (typeof PICKUPS)[number];
export type Kind = (typeof HAZARDS)[number] | Pickup;

export const POOL = 80;
export const FULL_HULL = 3;

/** A place in the pool. A body is known by where and when it draws level with the ship; `paths.ts` has the rest. */
export interface Body {
  live: boolean;
  kind: Kind;
  x: number;
  /** The leg's clock at that moment. */
  at: number;
  /** The radius of its picture. */
  size: number;
  /** How far it stretches to each side beyond that, as a wall does. */
  span: number;
  /** Pixels a tick, downward and to the right. */
  speed: number;
  drift: number;
  /** The radius of its weave or orbit, and its angle on drawing level. */
  swing: number;
  phase: number;
  /** Its side of the lane, and the nearest to the lane that `x` may come. */
  side: number;
  limit: number;
  /** It gives no more near misses. */
  grazed: boolean;
}

export interface State extends Random {
  /** Deals every leg of this run. */
  seed: number;
  level: number;
  /** An index into `LEGS`. Only the Grand Tour has more than one. */
  leg: number;
  /** Ticks since the leg began. */
  clock: number;
  /** An index into the leg's waves. It is one past the last while the field empties. */
  wave: number;
  row: number;
  untilRow: number;
  ship: ClassicState['ship'];
  bodies: Body[];
  /** Pixels a tick, to the right. */
  wind: number;
  hull: number;
  /** Hits that reached the hull. */
  damage: number;
  shielded: boolean;
  /** Ticks left of ramming, and of safety after a hit. */
  ramTicks: number;
  safeTicks: number;
  /** Near misses towards the multiplier, and the ticks until it drops a step. */
  charge: number;
  chargeTicks: number;
  score: number;
  moves: number;
  gems: number;
  grazes: number;
  streak: number;
  bestStreak: number;
  crashed: boolean;
  arrived: boolean;
}

export type VoyageEvent =
  | Extract<DodgerEvent, { type: 'steer' | 'hit' | 'countdown' }>
  /** A near miss, or a hazard rammed. */
  | { type: 'nearMiss' | 'smash'; x: number; side: number; points: number; charge: number }
  | { type: 'multiplier'; value: number; rose: boolean }
  | { type: 'pickup'; kind: Pickup; x: number; points: number }
  /** A hit that the ship survives. */
  | { type: 'damage'; x: number; shielded: boolean; hull: number }
  /** A hazard shows its warning, and later strikes, bursts or is fired. */
  | { type: 'warning' | 'strike'; kind: Kind; x: number; y: number }
  | { type: 'wave' }
  /** A set piece begins, or has been outlasted. */
  | { type: 'setPiece'; over: boolean }
  /** A leg is over. */
  | { type: 'arrive'; points: number };

export type Emit = (event: VoyageEvent) => void;

import type { Point } from '../../../../core/maths.ts';
import type * as classic from '../../rules/state.ts';

export const LEVELS_IN_A_PLACE = 30;
export const PLACES = ['fair', 'manor', 'wreck'] as const;
export const LAST_LEVEL = LEVELS_IN_A_PLACE * PLACES.length;

export const BUMPER_RADIUS = 40;
export const BOSS_RADIUS = 78;
/** These three are measured to the centre of a ball. */
export const PORTAL_RADIUS = 52;
export const WHIRLPOOL_RADIUS = 130;
export const BLAST_RADIUS = 148;

export type Place = (typeof PLACES)[number];

export interface Ball extends classic.Ball {
  /** Let out when the ball merges or is destroyed. */
  holds?: 'wisp' | 'bomb';
}

export interface Whirlpool extends Point {
  /** 1 turns a shot clockwise. */
  spin: 1 | -1;
}

export interface Boss extends classic.Post {
  kind: 'king' | 'lady' | 'kraken';
  health: number;
  fullHealth: number;
  /** Where it can stand, in the order that it goes there. */
  stations: Point[];
  station: number;
  /** The number that hurts the kraken. */
  value: number;
  /** This shot has hurt it. */
  hurt: boolean;
}

export const STOP_KINDS = [
  // The shot goes on from these.
  'wall',
  'block',
  'bumper',
  'repelled',
  'curve',
  'rim',
  'portal',
  'exit',
  // It ends at these.
  'land',
  'possess',
  'fade',
  'boss',
] as const;

/** The end of one straight stretch of a route. `x` and `y` are the shot's centre there. */
export interface Stop extends Point {
  kind: (typeof STOP_KINDS)[number];
  /** From the stop before. A portal's exit is no way at all from its entrance. */
  distance: number;
  /** The shot's number as it leaves. */
  value: number;
  /** The id of the ball or block that it meets, or the index of the bumper; otherwise -1. */
  met: number;
  /** From 0 to 1: how squarely it meets that. */
  impact: number;
}

/**
 * The goal is `reach`, as in the classic levels, or `clear`: free every wisp and beat any boss, while balls
 * burst at `target`. No rows descend, but the shots run out.
 */
export interface State extends classic.State {
  balls: Ball[];
  bumpers: classic.Post[];
  /** In pairs: 0 with 1, and 2 with 3. */
  portals: Point[];
  whirlpools: Whirlpool[];
  /** The whirlpools reverse after every shot. */
  tidal: boolean;
  boss: Boss | null;
  /** Where bombs are about to go off, in order. */
  fuses: Point[];
  /** How many the level began with. */
  wisps: number;
  /** The run is lost after this many shots. */
  limit: number;
  /** One dealt ball in this many is a ghost; 0 if none is. */
  ghostEvery: number;
  loadedGhost: boolean;
  nextGhost: boolean;
  /** The whole flight, plotted as the shot leaves, and how many of its stops are behind it. */
  route: Stop[];
  passed: number;
  /** Between shots, the boss and the tide have their turn. True once they have had it. */
  answered: boolean;
}

export type PieceEvent =
  /** The bumper with this index sent the shot on as `value`. */
  | { type: 'bump'; x: number; y: number; bumper: number; value: number; doubled: boolean }
  | { type: 'warp'; x: number; y: number; toX: number; toY: number }
  /** The shot has entered a whirlpool. */
  | { type: 'swirl'; x: number; y: number }
  | { type: 'tide' }
  /** A ghost that met no equal, or a ball that a portal or a boss took. */
  | { type: 'vanish'; x: number; y: number; value: number }
  | { type: 'blast'; x: number; y: number; popped: (Point & { value: number })[]; points: number }
  | { type: 'free'; x: number; y: number; left: number; points: number }
  | { type: 'hurt'; x: number; y: number; health: number; points: number }
  /** The boss threw a ball, which is now at `x` and `y`. */
  | { type: 'throw'; x: number; y: number; ball: number };

export type HauntsEvent = classic.BounceEvent | PieceEvent;

export type Emit = (event: HauntsEvent) => void;

export const placeOf = (level: number): Place => PLACES[Math.floor((level - 1) / LEVELS_IN_A_PLACE)];

export function wispsLeft({ balls }: State): number {
  let count = 0;
  for (const ball of balls) if (ball.holds === 'wisp') count++;
  return count;
}

const PIECE_EVENTS = new Set(['bump', 'warp', 'swirl', 'tide', 'vanish', 'blast', 'free', 'hurt', 'throw']);

export const isPieceEvent = (event: HauntsEvent): event is PieceEvent => PIECE_EVENTS.has(event.type);

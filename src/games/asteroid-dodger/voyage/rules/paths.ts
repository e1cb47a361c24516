// Where a body is, and what it can hurt, when it has `left` ticks to go until it draws level with the ship.
import { cos, length, sin } from '../../../../core/maths.ts';
import { FIELD, HIT_SHARE, SHIP_RADIUS, SHIP_Y } from '../../rules/state.ts';
import type { Body, Kind, Pickup } from './state.ts';

/** Half the side of the square in which the ship can be hit. */
export const SHIP_REACH = SHIP_RADIUS * HIT_SHARE;
/** What comes too fast to dodge on sight is marked for this many ticks first. */
export const WARNING_TICKS = 84;
export const FLARE_TICKS = 28;
/** With this many ticks left, ice splits, a stalker stops following, and a mine goes off. */
export const SPLIT_AT = 72;
export const LOCK_AT = 56;
export const BLAST_AT = 24;
export const BLAST_RADIUS = 21;
/** Radians a tick of a weave or an orbit. */
const TURN = 0.05;
export const BOSS_Y = 46;

export const isPickup = (kind: Kind): kind is Pickup =>
  kind === 'gem' || kind === 'shield' || kind === 'ram' || kind === 'repair';

/** These come out of a set piece, and do not show above it. */
export const isFired = (kind: Kind): boolean => kind === 'shard' || kind === 'bolt' || kind === 'tentacle';

export const bossX = (clock: number): number => FIELD.width / 2 + 30 * sin(clock / 80);

export const angleOf = (body: Body, left: number): number => body.phase - left * TURN;

export function bodyX(body: Body, left: number): number {
  if (body.kind === 'ice') return body.x + body.drift * Math.max(0, SPLIT_AT - left);
  const x = body.x - body.drift * left;
  return body.swing ? x + body.swing * sin(angleOf(body, left)) : x;
}

/** A flare fills its column, so it is always level with the ship. */
export function bodyY(body: Body, left: number): number {
  const y = SHIP_Y - body.speed * left;
  return body.kind === 'moon' ? y + body.swing * cos(angleOf(body, left)) : y;
}

export const radiusOf = (body: Body, left: number): number =>
  body.kind === 'mine' && left <= BLAST_AT ? BLAST_RADIUS : body.size * HIT_SHARE;

export const isArmed = (body: Body, left: number): boolean => body.kind !== 'flare' || left <= 0;

export const isGone = (body: Body, left: number): boolean =>
  body.kind === 'flare' ? left < -FLARE_TICKS : SHIP_Y - body.speed * left > FIELD.height + 12 + body.swing;

/** From the body to a ship at `x`; negative where they overlap. */
export function gapTo(x: number, body: Body, left: number): number {
  const across = Math.max(0, Math.abs(bodyX(body, left) - x) - body.span - SHIP_REACH);
  const down = Math.max(0, Math.abs(bodyY(body, left) - SHIP_Y) - SHIP_REACH);
  return length(across, down) - radiusOf(body, left);
}

import { clamp } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import type { Rect } from '../../../../render/camera.ts';
import { type AtlasFrame, drawFrame, drawTiled, packPair } from '../../../../render/pixels/frames.ts';
import { FIELD, RADII } from '../../rules/state.ts';
import { BLUE, ORANGE, OUTLINE, PALETTE, RED } from '../../view/art/palette.ts';
import { alphaAt, ROCK_FRAMES } from '../../view/art/rocks.ts';
import { BLAST_AT, bodyX, bodyY, FLARE_TICKS, isPickup, LOCK_AT, SPLIT_AT } from '../rules/paths.ts';
import type { Body, State } from '../rules/state.ts';
import { GREEN } from './art/colours.ts';
import * as art from './art/sprites.ts';
import { COLUMN, drawColumnEdges, drawWarning, leftEnd, rightEnd } from './warnings.ts';

/** Just over the most that two ledges of a cliff are apart. */
const LEDGE_HEIGHT = 10.5;

/** `step` may be any number. */
const frameOf = (frames: AtlasFrame[], step: number): AtlasFrame =>
  frames[((Math.floor(step) % frames.length) + frames.length) % frames.length];

/** `beat` is what animates it: its ticks left, or 0 with reduced motion. */
function pictureOf(body: Body, left: number, beat: number): AtlasFrame {
  switch (body.kind) {
    case 'rock':
      return frameOf(ROCK_FRAMES[RADII.indexOf(body.size)], body.at + (left * ((body.at % 4) - 1.5)) / 7);
    case 'cliff':
      return frameOf(ROCK_FRAMES[0], body.at * 3 + body.side);
    case 'comet':
      return art.COMET;
    case 'ice':
      return left > SPLIT_AT ? art.ICE_BLOCK : frameOf(art.ICE_HALVES, (left * body.drift) / 3);
    case 'shard':
      return art.SHARD;
    case 'mine':
      return left > BLAST_AT ? frameOf(art.MINES, beat / 12) : frameOf(art.BLASTS, beat / 5);
    case 'fence':
      return art.PYLON;
    case 'bolt':
    case 'flare':
      return art.BOLT;
    case 'jelly':
      return frameOf(art.JELLIES, beat / 8);
    case 'stalker':
      return art.STALKERS[Number(left > LOCK_AT)];
    case 'tentacle':
      return art.TENTACLE;
    case 'moon':
      return art.MOON;
    case 'well':
      return frameOf(art.WELLS, -beat / 4);
    default:
      return art.PICKUP_FRAMES[body.kind];
  }
}

/** The part of a cliff or a fence between its tip and the side of the box. */
function drawWall(batch: Batch, wall: Body, left: number, beat: number, bounds: Rect): void {
  const tip = Math.round(bodyX(wall, left) - wall.side * wall.span);
  const y = bodyY(wall, left);
  // The margin is for when the camera shakes.
  const from = wall.side > 0 ? tip : Math.floor(bounds.x) - 4;
  const width = (wall.side > 0 ? Math.ceil(bounds.x + bounds.width) + 4 : tip) - from;
  if (width <= 0) return;
  const x = from + width / 2;
  if (wall.kind === 'fence') drawTiled(batch, art.BEAM, x, y, width, 5, Math.floor(beat / 2) & 7);
  // Each ledge takes up the pattern where the one before left it.
  else
    drawTiled(
      batch,
      art.CLIFF,
      x,
      y,
      width,
      LEDGE_HEIGHT,
      packPair(from & 63, -Math.round(wall.at * wall.speed) & 63),
    );
  batch.tint(0xffffff, alphaAt(FIELD.width / 2, y));
}

function drawFlare(batch: Batch, flare: Body, left: number, beat: number): void {
  // It thins only once it is about to be harmless.
  const reach = flare.span + flare.size * clamp((left + FLARE_TICKS) / 4, 0, 1);
  const from = leftEnd(flare.x, reach);
  const width = rightEnd(flare.x, reach) - from;
  if (left > 0 || width <= 0) return;
  const x = from + width / 2;
  const alpha = clamp((left + FLARE_TICKS + 3) / 6, 0, 1);
  drawColumnEdges(batch, from, width, RED, alpha);
  const flow = packPair(0, (Math.floor(beat * 3) + 4800) % 48);
  drawTiled(batch, art.FLAME, x, FIELD.height / 2, width - 1, COLUMN, flow).tint(0xffffff, alpha);
}

function drawBody(batch: Batch, body: Body, left: number, beat: number, shipX: number): void {
  const { kind } = body;
  const x = bodyX(body, left) - body.side * body.span;
  const y = bodyY(body, left);
  const alpha = alphaAt(x, y);
  if (alpha <= 0) return;
  const slant = kind === 'comet' || kind === 'shard' ? -Math.atan2(body.drift, body.speed) : 0;
  const glow = isPickup(kind) ? GREEN : kind === 'bolt' ? ORANGE : kind === 'comet' ? BLUE : 0;
  if (glow)
    batch
      .glow(x, y, body.size + 5)
      .tint(PALETTE[glow], 0.5 * alpha)
      .additive();
  if (kind === 'comet') {
    drawFrame(batch, frameOf(art.COMET_TAILS, beat / 3), x + 27 * Math.sin(slant), y - 27 * Math.cos(slant))
      .rotate(slant)
      .tint(0xffffff, alpha);
  }
  drawFrame(batch, pictureOf(body, left, beat), x, y)
    .rotate(slant)
    .tint(0xffffff, alpha);
  if (kind === 'stalker' && left > LOCK_AT)
    batch.box(x + clamp((shipX - x) / 8, -2.5, 2.5), y + 1, 3, 4).tint(PALETTE[OUTLINE], alpha);
}

/** `clock` is the leg's, between two ticks. */
export function drawBodies(
  batch: Batch,
  { bodies, ship }: State,
  clock: number,
  animated: boolean,
  bounds: Rect,
): void {
  for (const body of bodies) {
    if (!body.live) continue;
    const left = body.at - clock;
    drawWarning(batch, body, left);
    if (body.kind === 'flare') drawFlare(batch, body, left, animated ? left : 0);
    else if (body.span) drawWall(batch, body, left, animated ? left : 0, bounds);
  }
  for (const body of bodies) {
    const left = body.at - clock;
    if (body.live && body.kind !== 'flare') drawBody(batch, body, left, animated ? left : 0, ship.x);
  }
}

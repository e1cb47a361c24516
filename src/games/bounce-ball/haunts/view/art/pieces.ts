import { type Point, TAU } from '../../../../../core/maths.ts';
import type { Batch } from '../../../../../render/batch.ts';
import { cachedText } from '../../../../../render/cached-text.ts';
import { mixColour } from '../../../../../render/colour.ts';
import { approach } from '../../../../../render/easing.ts';
import type { FrameState } from '../../../../../render/view.ts';
import { GOLD, INK, WHITE } from '../../../view/art/palette.ts';
import { playMessages as m } from '../../messages/play.ts';
import {
  BUMPER_RADIUS,
  type PieceEvent,
  PORTAL_RADIUS,
  type State,
  WHIRLPOOL_RADIUS,
} from '../../rules/state.ts';
import { CANDY, FOAM, PORTAL_COLOURS } from './palette.ts';

const BULBS = 10;
const ARMS = 5;
const ARM_STRETCHES = 8;
const PORTAL_SPARKS = 9;

function drawBumper(batch: Batch, { x, y }: Point, kick: number, time: number, label: string): void {
  const radius = BUMPER_RADIUS * (1 + 0.3 * kick);
  batch.circle(x, y, radius).tint(GOLD);
  batch.circle(x, y, radius - 3).tint(0x7a1034);
  for (let bulb = 0; bulb < BULBS; bulb++) {
    const angle = (TAU * bulb) / BULBS;
    const lit = 0.65 + 0.35 * Math.sin(2 * angle - 4 * time) + kick;
    batch
      .circle(x + Math.cos(angle) * (radius - 9), y + Math.sin(angle) * (radius - 9), 4)
      .tint(0xfff3c4, lit);
  }
  batch.circle(x, y, radius - 15).tint(CANDY);
  batch.circle(x, y, radius - 18).tint(INK, 1 - kick);
  batch.label(label, x, y, 27).tint(WHITE);
}

/** The first pair bears a diamond, and the second a cross. */
function drawPortal(batch: Batch, { x, y }: Point, pair: number, time: number): void {
  const colour = PORTAL_COLOURS[pair];
  batch.circle(x, y, PORTAL_RADIUS - 6).tint(0x05010d);
  batch
    .circle(x, y, PORTAL_RADIUS - 6)
    .outline(30)
    .soften(15)
    .tint(colour, 0.5);
  for (let ring = 0; ring < 2; ring++)
    batch
      .arc(x, y, PORTAL_RADIUS - 2, 6, 0.4)
      .rotate(1.4 * time + ring * Math.PI)
      .tint(colour);
  for (let spark = 0; spark < PORTAL_SPARKS; spark++) {
    const out = 1 - ((0.5 * time + spark / PORTAL_SPARKS) % 1);
    const angle = 2.4 * spark - 3 * out;
    batch
      .circle(x + Math.cos(angle) * out * 66, y + Math.sin(angle) * out * 66, 3)
      .tint(WHITE, Math.sin(out * Math.PI));
  }
  if (pair === 0)
    batch
      .box(x, y, 22, 22)
      .outline(5)
      .rotate(Math.PI / 4)
      .tint(WHITE);
  else
    for (let bar = 0; bar < 2; bar++)
      batch
        .box(x, y, 28, 6)
        .rotate((bar * Math.PI) / 2)
        .tint(WHITE);
}

/** Arms that trail behind the spin, and arrowheads on the rim that point along it. `spin` is from -1 to 1. */
function drawWhirlpool(batch: Batch, { x, y }: Point, spin: number, turned: number): void {
  batch
    .circle(x, y, 0.8 * WHIRLPOOL_RADIUS)
    .soften(30)
    .tint(0x1a6fd0, 0.45);
  for (let arm = 0; arm < ARMS; arm++) {
    const start = turned + (TAU * arm) / ARMS;
    let lastX = x;
    let lastY = y;
    for (let stretch = 1; stretch <= ARM_STRETCHES; stretch++) {
      const out = stretch / ARM_STRETCHES;
      const angle = start + spin * 2.4 * out;
      const toX = x + Math.cos(angle) * out * (WHIRLPOOL_RADIUS - 14);
      const toY = y + Math.sin(angle) * out * (WHIRLPOOL_RADIUS - 14);
      batch
        .line(lastX, lastY, toX, toY, 3 + 4 * out)
        .tint(mixColour(FOAM, 0x2a8fd8, Math.sin(out * Math.PI)));
      if (stretch === ARM_STRETCHES) {
        const heading = Math.atan2(toY - lastY, toX - lastX) + 0.15 * spin;
        for (let side = -0.6; side < 1; side += 1.2)
          batch
            .line(toX, toY, toX - 20 * Math.cos(heading + side), toY - 20 * Math.sin(heading + side), 7)
            .tint(FOAM);
      }
      lastX = toX;
      lastY = toY;
    }
  }
  batch.circle(x, y, 9).tint(FOAM);
}

/** Bumpers, portals and whirlpools. */
export class Pieces {
  /** By bumper: 1 as it is struck, falling to 0. */
  #kicks: number[] = [];
  /** By whirlpool. The spin that is shown follows the rules', so that the tide is seen to turn. */
  #pools: { spin: number; turned: number }[] = [];

  reset({ bumpers, whirlpools }: State): void {
    this.#kicks = bumpers.map(() => 0);
    this.#pools = whirlpools.map(({ spin }) => ({ spin, turned: 0 }));
  }

  react(event: PieceEvent): void {
    if (event.type === 'bump') this.#kicks[event.bumper] = 1;
  }

  draw(batch: Batch, frame: FrameState, { bumpers, portals, whirlpools }: State): void {
    const { delta, reducedMotion, live, t } = frame;
    const time = reducedMotion ? 0 : frame.time;
    for (let i = 0; i < whirlpools.length; i++) {
      const pool = this.#pools[i];
      pool.spin =
        live && !reducedMotion ? approach(pool.spin, whirlpools[i].spin, 9, delta) : whirlpools[i].spin;
      if (!reducedMotion) pool.turned += 1.3 * pool.spin * delta;
      drawWhirlpool(batch, whirlpools[i], pool.spin, pool.turned);
    }
    for (let i = 0; i < portals.length; i++) drawPortal(batch, portals[i], i >> 1, time);
    for (let i = 0; i < bumpers.length; i++) {
      this.#kicks[i] = reducedMotion ? 0 : approach(this.#kicks[i], 0, 9, delta);
      drawBumper(batch, bumpers[i], this.#kicks[i], time, cachedText(t, m.doubled));
    }
  }
}

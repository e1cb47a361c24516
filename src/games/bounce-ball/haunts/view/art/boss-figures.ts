import type { Point } from '../../../../../core/maths.ts';
import type { Batch } from '../../../../../render/batch.ts';
import { drawBall } from '../../../view/art/ball.ts';
import { BALL } from '../../../view/art/materials.ts';
import { GOLD, INK, WHITE } from '../../../view/art/palette.ts';
import type { Boss } from '../../rules/state.ts';
import { CANDY, SHEET } from './palette.ts';

/** How a boss looks in one frame. */
export interface BossPose extends Point {
  /** 1 at its full size. */
  scale: number;
  /** From 0 to 1: how far it is lit to white. */
  flash: number;
  time: number;
}

/** Places shapes in a boss's own units, in which its body has a radius of about 80. */
export class Figure {
  private batch!: Batch;

  constructor(readonly pose: BossPose) {}

  on(batch: Batch): this {
    this.batch = batch;
    return this;
  }

  /** A shaded oval, by its half sizes. */
  oval(x: number, y: number, across: number, down: number, colour: number): void {
    const { scale, flash } = this.pose;
    this.batch
      .sprite(BALL, this.pose.x + x * scale, this.pose.y + y * scale, across * scale, down * scale)
      .params(flash)
      .tint(colour);
  }

  box(x: number, y: number, width: number, height: number, corner: number, colour: number, alpha = 1): Batch {
    const { scale } = this.pose;
    return this.batch
      .box(this.pose.x + x * scale, this.pose.y + y * scale, width * scale, height * scale)
      .round(corner * scale)
      .tint(colour, alpha);
  }

  disc(x: number, y: number, radius: number, colour: number, alpha = 1): void {
    this.box(x, y, 2 * radius, 2 * radius, radius, colour, alpha);
  }

  diamond(x: number, y: number, side: number, colour: number): void {
    this.box(x, y, side, side, 2, colour).rotate(Math.PI / 4);
  }

  ball(y: number, radius: number, value: number): void {
    const { x, scale } = this.pose;
    drawBall(this.batch, value, { x, y: this.pose.y + y * scale, radius: radius * scale });
  }
}

const CARVED = 0x2a0600;

function drawKing(figure: Figure): void {
  const { time } = figure.pose;
  for (let side = -1; side <= 1; side += 2) figure.oval(side * 38, 8, 44, 64, 0xc2440a);
  figure.oval(0, 8, 52, 70, 0xe0620c);
  for (let point = -1; point <= 1; point++) {
    figure.diamond(point * 24, -70, 19, GOLD);
    figure.disc(point * 24, -85, 5, CANDY);
  }
  figure.box(0, -60, 75, 20, 4, GOLD);
  figure.box(0, -53, 75, 6, 3, 0xb07a14);
  for (let side = -1; side <= 1; side += 2) {
    figure.box(side * 31, -10, 40, 25, 7, CARVED).rotate(side * -0.42);
    figure.disc(side * 29 + 3 * Math.sin(time), -8, 7, GOLD);
  }
  figure.diamond(0, 11, 10, CARVED);
  const gape = 2 * Math.sin(time * 2.5);
  for (let tooth = -2; tooth <= 2; tooth++)
    figure.diamond(tooth * 21, 45 - 3.5 * tooth * tooth, 23 + gape - 2 * Math.abs(tooth), CARVED);
  for (let tooth = -1; tooth <= 1; tooth++)
    figure.diamond(tooth * 21, 45 - 3.5 * tooth * tooth, 8 + gape, GOLD);
}

const VEIL = 0x8f9bd8;
const HAIR = 0x2c2a5e;

function drawLady(figure: Figure): void {
  const { time } = figure.pose;
  for (let fold = -2; fold <= 2; fold++) {
    const sway = Math.sin(time * 2 + fold);
    figure
      .box(fold * 25 + 3 * sway, 38 + 4 * sway, 34, 100 - 10 * Math.abs(fold), 17, VEIL, 0.8)
      .rotate(-0.16 * fold);
  }
  figure.disc(0, -16, 62, VEIL);
  figure.box(0, -4, 96, 124, 48, HAIR);
  figure.box(0, -8, 68, 86, 34, SHEET);
  for (let side = -1; side <= 1; side += 2) {
    figure.box(side * 22, -44, 50, 22, 11, HAIR).rotate(side * 0.6);
    figure.box(side * 15, -10, 17, 23, 9, INK).rotate(side * 0.25);
    figure.disc(side * 15 + 2 * Math.sin(time), -9, 4, 0x6dff9e);
    figure.box(side * 17, 8, 3, 14, 2, VEIL);
  }
  figure.box(0, 19, 12, 16 + 4 * Math.sin(time * 1.7), 6, INK);
  for (let pearl = -3; pearl <= 3; pearl++) figure.disc(pearl * 11, 58 - 1.6 * pearl * pearl, 5, WHITE);
  figure.diamond(0, -70, 15, 0x6dff9e);
}

const ARMS = 6;
const ARM_JOINTS = 8;

function drawKraken(figure: Figure, { value }: Boss): void {
  const { time } = figure.pose;
  for (let arm = 0; arm < ARMS; arm++) {
    const spread = arm - (ARMS - 1) / 2;
    let x = spread * 20;
    let y = 40;
    let heading = spread * 0.3;
    for (let joint = 0; joint < ARM_JOINTS; joint++) {
      figure.disc(x, y, 16 - 1.5 * joint, arm % 2 ? 0xb0308f : 0x92257f);
      if (joint % 2 && joint > 2) figure.disc(x, y, 5 - 0.4 * joint, 0xffc2ea);
      heading += 0.06 * joint * Math.sign(spread) + 0.14 * Math.sin(time * 2 + arm + 0.5 * joint);
      x += 10 * Math.sin(heading);
      y += 10 * Math.cos(heading);
    }
  }
  figure.oval(0, -10, 74, 70, 0xa02a8c);
  for (let side = -1; side <= 1; side += 2) {
    figure.disc(side * 36, 28, 17, GOLD);
    figure.box(side * 36 + 3 * Math.sin(time), 30, 7, 22, 4, INK);
    figure.box(side * 35, 13, 44, 13, 6, 0x4d0f48).rotate(side * -0.35);
  }
  figure.disc(0, -30, 39, INK);
  figure.ball(-30, 35, value);
}

export const FIGURES: Record<Boss['kind'], (figure: Figure, boss: Boss) => void> = {
  king: drawKing,
  lady: drawLady,
  kraken: drawKraken,
};

import { mix, type Point, TAU } from '../../../../../core/maths.ts';
import type { Batch } from '../../../../../render/batch.ts';
import { SPARKLE } from '../../../view/art/materials.ts';
import { GOLD, NIGHT } from '../../../view/art/palette.ts';
import type { Layout } from '../../../view/layout.ts';
import { CELLS, NEIGHBOURS } from '../../rules/grid.ts';
import type { Level } from '../../rules/level.ts';
import { drawCurve, drawStarShape } from './pieces.ts';

const STAR_RADIUS = 62;
const STAR_POINTS = 8;
const WELL_COLOURS = [0x4f8dff, 0x6fd6ff, 0xe6fbff];
/** From a star's cell to its tag. */
const TAG = { x: 36, y: -52, height: 38 };

/** What lies under a level's bubbles: the lines between neighbours, the wells and the stars. */
export class Chart {
  /** Where each cell is on screen. */
  readonly cells: Point[] = CELLS.map((cell) => ({ ...cell }));
  /** From 0 to 1. It fades for the finale. */
  alpha = 1;
  /** Each runs toward the well, if there is one. */
  readonly #lines: { from: Point; to: Point; flows: boolean }[];

  constructor(readonly level: Level) {
    const { open, wells, depths } = level;
    const ends = [...open, ...wells];
    this.#lines = open.flatMap((from) =>
      NEIGHBOURS[from]
        .filter(
          (to) => ends.includes(to) && (depths[to] === depths[from] ? to > from : depths[to] < depths[from]),
        )
        .map((to) => ({ from: this.cells[from], to: this.cells[to], flows: depths[to] < depths[from] })),
    );
  }

  arrange(layout: Layout): void {
    for (let cell = 0; cell < CELLS.length; cell++) {
      this.cells[cell].x = layout.x(CELLS[cell]);
      this.cells[cell].y = layout.y(CELLS[cell]);
    }
  }

  nearestWell(cell: number): Point {
    const { depths } = this.level;
    let at = cell;
    for (let step = 0; step < NEIGHBOURS[at].length; step++) {
      if (depths[NEIGHBOURS[at][step]] >= depths[at]) continue;
      at = NEIGHBOURS[at][step];
      step = -1;
    }
    return this.cells[at];
  }

  drawUnder(batch: Batch, lit: readonly number[], ink: number, time: number): void {
    for (const { from, to, flows } of this.#lines) {
      batch.line(from.x, from.y, to.x, to.y, 2).tint(ink, 0.24 * this.alpha);
      if (flows) this.#drawArrow(batch, from, to, time);
    }
    for (const well of this.level.wells) this.#drawWell(batch, this.cells[well], time);
    for (const { cell } of this.level.stars) {
      if (!lit.includes(cell)) this.#drawSocket(batch, this.cells[cell], time);
    }
  }

  /** An unlit star shows the number that it needs, and a lit one shines. */
  drawOver(batch: Batch, lit: readonly number[], time: number): void {
    const { alpha } = this;
    for (const { cell, value } of this.level.stars) {
      const x = this.cells[cell].x + TAG.x;
      const y = this.cells[cell].y + TAG.y;
      if (lit.includes(cell)) {
        batch
          .glow(x + 6, y + 6, 36)
          .tint(GOLD, 0.6 * alpha)
          .additive();
        drawStarShape(batch, x + 6, y + 6, 19 + 2 * Math.sin(time * 3 + cell), 0xfff6d0, alpha);
        continue;
      }
      const width = value < 10 ? 44 : value < 100 ? 56 : 70;
      batch
        .box(x, y, width + 6, TAG.height + 6)
        .round(14)
        .tint(NIGHT, alpha);
      batch.box(x, y, width, TAG.height).round(11).tint(GOLD, alpha);
      batch.label(String(value), x, y, 30).tint(NIGHT, alpha);
    }
  }

  /** A chevron that drifts across the gap between two bubbles. */
  #drawArrow(batch: Batch, from: Point, to: Point, time: number): void {
    const phase = (time * 0.6 + 0.5) % 1;
    const along = mix(0.36, 0.68, phase);
    const x = mix(from.x, to.x, along);
    const y = mix(from.y, to.y, along);
    const back = Math.atan2(from.y - to.y, from.x - to.x);
    for (let side = -0.7; side < 1; side += 1.4) {
      batch
        .line(x, y, x + 12 * Math.cos(back + side), y + 12 * Math.sin(back + side), 3.5)
        .tint(WELL_COLOURS[1], Math.sin(phase * Math.PI) * 0.9 * this.alpha);
    }
  }

  #drawWell(batch: Batch, centre: Point, time: number): void {
    const { x, y } = centre;
    const { alpha } = this;
    batch.glow(x, y, 80).tint(WELL_COLOURS[0], alpha).additive();
    for (let arm = 0; arm < 6; arm++) {
      const layer = arm >> 1;
      const start = arm * Math.PI + layer + time * (0.9 + 0.8 * layer);
      drawCurve(batch, centre, 64 - 13 * layer, start, 1.9, 4 + 1.5 * layer, WELL_COLOURS[layer], alpha);
    }
    batch.circle(x, y, 29).tint(WELL_COLOURS[2], alpha);
    batch.circle(x, y, 26).tint(0x01030c, alpha);
  }

  /** A compass rose of gold round the bubble. */
  #drawSocket(batch: Batch, { x, y }: Point, time: number): void {
    const { alpha } = this;
    batch.circle(x, y, STAR_RADIUS - 5).tint(0xffb340, (0.4 + 0.12 * Math.sin(time * 2)) * alpha);
    batch
      .circle(x, y, STAR_RADIUS - 4)
      .outline(4)
      .tint(GOLD, alpha);
    for (let point = 0; point < STAR_POINTS; point++) {
      const angle = (TAU * point) / STAR_POINTS + time * 0.15;
      const atX = x + Math.cos(angle) * STAR_RADIUS;
      const atY = y + Math.sin(angle) * STAR_RADIUS;
      const side = point % 2 ? 9 : 15;
      batch
        .box(atX, atY, side, side)
        .rotate(angle + TAU / 8)
        .tint(GOLD, alpha);
      if (point % 2 === 0) batch.sprite(SPARKLE, atX, atY, 18, 18).rotate(angle).tint(GOLD, alpha);
    }
  }
}

import { inkOn, type Palette } from '../../../../board/view/art/palette.ts';
import { clamp } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { easeInOut, easeOut, easeOutBack } from '../../../../render/easing.ts';
import type { Obstacle } from '../../puzzle/lanes.ts';
import type { ArrowSprite } from './arrow-sprite.ts';

const RECOIL_SECONDS = 0.5;
/** How far a head goes into the last of the gap before it touches. */
const TOUCH = 0.48;

/** A blocked arrow runs up, bumps and returns. A badge then stays on the spot, and the blocker stays red. */
export class Crash {
  #clock = 0;
  readonly #runUpSeconds: number;

  constructor(
    readonly arrow: number,
    readonly obstacle: Obstacle,
  ) {
    this.#runUpSeconds = 0.07 + 0.05 * Math.sqrt(obstacle.gap);
  }

  /** 0 until the bump, and 1 once the arrow is home again. */
  get recoil(): number {
    return clamp((this.#clock - this.#runUpSeconds) / RECOIL_SECONDS, 0, 1);
  }

  /** How far the arrow is along its track. */
  get travel(): number {
    const runUp = Math.min(1, this.#clock / this.#runUpSeconds);
    return (this.obstacle.gap + TOUCH) * runUp * runUp * (1 - easeInOut(this.recoil));
  }

  /** Returns true while it moves. */
  advance(seconds: number): boolean {
    this.#clock += seconds;
    return this.recoil < 1;
  }

  draw(batch: Batch, sprite: ArrowSprite, { danger }: Palette, pixel: number): void {
    const { recoil } = this;
    const place = sprite.last + this.obstacle.gap + 0.5;
    const x = sprite.x(place);
    const y = sprite.y(place);
    const radius = Math.max(0.22, 8 * pixel) * easeOutBack(Math.min(1, 2 * recoil));
    batch
      .circle(x, y, radius * (1 + 3 * easeOut(recoil)))
      .outline(3 * pixel)
      .tint(danger, 1 - recoil);
    drawCross(batch, x, y, radius, danger);
  }
}

export function drawCross(batch: Batch, x: number, y: number, radius: number, colour: number): void {
  const ink = inkOn(colour);
  batch.circle(x, y, radius * 1.18).tint(ink);
  batch.circle(x, y, radius).tint(colour);
  for (const angle of [-Math.PI / 4, Math.PI / 4])
    batch
      .box(x, y, radius * 1.2, radius / 4)
      .round(radius)
      .rotate(angle)
      .tint(ink);
}

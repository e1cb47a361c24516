import { clamp } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { easeInOut, easeOut } from '../../../../render/easing.ts';
import { drawHand } from '../../../../render/hand.ts';
import { Aim } from '../../controls/aim.ts';

const LOOP_SECONDS = 3.2;
const START = { x: 470, y: 650 };
const PULL = 150;
const HAND_HEIGHT = 130;

/** Demonstrates a pull of the slingshot, over and over, through an aim of its own. */
export class Tutorial {
  readonly aim = new Aim();
  readonly #sling = { start: START, end: { ...START } };
  #clock = 0;

  advance(delta: number): void {
    const { aim } = this;
    const { end } = (aim.sling = this.#sling);
    const clock = (this.#clock = (this.#clock + delta) % LOOP_SECONDS);
    const pulled = easeInOut(clamp((clock - 0.4) / 0.7, 0, 1));
    const swing = 0.4 * Math.sin(clock * 2);
    end.x = START.x + Math.sin(swing) * PULL * pulled;
    end.y = START.y + Math.cos(swing) * PULL * pulled;
    aim.along(START.x - end.x, START.y - end.y, pulled);
    aim.ready = pulled > 0.1 && clock < LOOP_SECONDS - 0.3;
  }

  draw(batch: Batch): void {
    const { x, y } = this.#sling.end;
    const visibility = easeOut(Math.min(1, this.#clock * 3, (LOOP_SECONDS - this.#clock) * 3));
    drawHand(batch, x, y, HAND_HEIGHT * visibility);
  }
}

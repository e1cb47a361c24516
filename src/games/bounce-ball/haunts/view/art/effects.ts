import { mix, type Point } from '../../../../../core/maths.ts';
import { easeInOut, easeOut } from '../../../../../render/easing.ts';
import { RADIUS } from '../../../rules/state.ts';
import { drawBall } from '../../../view/art/ball.ts';
import { Effects } from '../../../view/art/effects.ts';
import { colourOf, GOLD, SILK, WHITE } from '../../../view/art/palette.ts';
import { GOAL } from '../../../view/layout.ts';
import { playMessages as m } from '../../messages/play.ts';
import { BLAST_RADIUS, type PieceEvent, type State } from '../../rules/state.ts';
import { EMBER, FOAM, WISP } from './palette.ts';
import { drawWisp } from './spirits.ts';

const WISP_SECONDS = 0.9;

export class HauntsEffects extends Effects {
  reactToPiece(event: PieceEvent, { boss, whirlpools }: State): void {
    switch (event.type) {
      case 'bump':
        this.ring(event, GOLD, 110);
        if (event.doubled) this.showText(m.doubled, event, 56, GOLD);
        return this.sparks(event, colourOf(event.value), 14, 560);
      case 'warp':
        this.ring(event, WHITE, 10);
        return this.ring({ x: event.toX, y: event.toY }, WHITE, 120);
      case 'swirl':
        return this.sparks(event, FOAM, 10, 260);
      case 'tide':
        return whirlpools.forEach((pool) => this.ring(pool, FOAM, 130));
      case 'vanish':
        this.#shrink(event);
        return this.sparks(event, SILK, 8, 220);
      case 'blast':
        return this.#blast(event);
      case 'free':
        return this.#free(event);
      case 'hurt':
        this.shake = event.health ? 12 : 20;
        this.addPoints(event);
        for (let wave = 0; wave < (event.health ? 1 : 4); wave++) this.ring(event, GOLD, 300, wave * 0.15);
        return this.sparks(event, GOLD, event.health ? 26 : 70, 1100);
      case 'throw':
        return boss ? this.#streak({ x: boss.x, y: boss.y }, event) : undefined;
    }
  }

  #shrink({ x, y, value }: Point & { value: number }): void {
    this.add(0.3, (batch, progress) =>
      drawBall(batch, value, { x, y, radius: RADIUS * (1 - progress), flash: progress }),
    );
  }

  #streak(from: Point, to: Point): void {
    this.ring(to, SILK, 80);
    this.add(0.4, (batch, progress) => {
      const gone = easeOut(progress);
      batch
        .line(mix(from.x, to.x, gone), mix(from.y, to.y, gone), to.x, to.y, 26 * (1 - progress))
        .tint(SILK, 0.7)
        .additive();
    });
  }

  #blast(event: Extract<PieceEvent, { type: 'blast' }>): void {
    this.shake = 16;
    this.flash(event, EMBER, 1.7 * BLAST_RADIUS);
    this.ring(event, WHITE, BLAST_RADIUS + RADIUS);
    this.ring(event, EMBER, 2 * BLAST_RADIUS, 0.06);
    this.sparks(event, EMBER, 36, 1200);
    this.addPoints(event);
    for (const ball of event.popped) {
      this.#shrink(ball);
      this.sparks(ball, colourOf(ball.value), 6, 520);
    }
  }

  /** The wisp swells, and swoops down to the count. */
  #free(event: Point & { points: number }): void {
    this.addPoints(event);
    this.ring(GOAL, WISP, 90, WISP_SECONDS);
    this.add(WISP_SECONDS, (batch, progress) => {
      const gone = easeInOut(progress * progress);
      const lift = Math.sin(progress * Math.PI);
      const x = mix(event.x, GOAL.x, gone) + 30 * lift * Math.sin(progress * 9);
      drawWisp(
        batch,
        x,
        mix(event.y, GOAL.y, gone) - 30 * lift,
        15 + 19 * lift,
        0.5 * Math.sin(progress * 12),
      );
    });
  }
}

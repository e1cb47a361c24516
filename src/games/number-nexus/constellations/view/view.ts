import { clamp } from '../../../../core/maths.ts';
import type { Backdrop } from '../../../../render/backdrop.ts';
import type { Batch } from '../../../../render/batch.ts';
import { Camera, type Size } from '../../../../render/camera.ts';
import type { FrameState, View } from '../../../../render/view.ts';
import type { AnimatedBubble } from '../../view/art/animated-bubble.ts';
import { drawBubble } from '../../view/art/bubble.ts';
import { drawLink, drawPull, drawTrail } from '../../view/art/guide.ts';
import { drawRing } from '../../view/art/light.ts';
import { borderlessMaterials } from '../../view/art/materials.ts';
import { GOLD, NIGHT, swatchOf, WHITE } from '../../view/art/palette.ts';
import { drawSky } from '../../view/art/sky.ts';
import { Tutorial } from '../../view/art/tutorial.ts';
import type { Layout } from '../../view/layout.ts';
import type { NeighbourSelection, Preview } from '../controls/selection.ts';
import { REGIONS, regionIndexOf } from '../regions.ts';
import { valueOfChain } from '../rules/chain.ts';
import { unlitStarAt } from '../rules/goals.ts';
import { levelOf } from '../rules/level.ts';
import type { ChartEvent, Piece, State } from '../rules/state.ts';
import { ChartBoard } from './art/board.ts';
import { Chart } from './art/chart.ts';
import { drawFinale, FINALE_SECONDS } from './art/finale.ts';
import { drawPiece } from './art/pieces.ts';
import { HORIZON, SKIES } from './art/skies.ts';

const SKY_STARS = 80;
/** How far bubbles bob about their cells. */
const BOB = 2.5;
/** The twinkling and bobbing slow to a stop over this time, so that thinking costs no frames. */
const REST_SECONDS = 2;
/** The bubble that a merge would make shows this far above its end, clear of the finger. */
const RESULT_HEIGHT = 98;

export class ChartView implements View<State, ChartEvent> {
  readonly materials = borderlessMaterials;
  readonly #board: ChartBoard;
  readonly #result = { x: 0, y: 0, radius: 29, value: 2, alpha: 1, highlight: 1 };
  readonly #sky = new Camera();
  #chart = new Chart(levelOf({ level: 1 }));
  #tutorial: Tutorial | undefined;
  #region = 0;
  /** The clock of all idle motion, and its speed, from 0 to 1. */
  #time = 0;
  #pace = 1;

  constructor(
    private readonly selection: NeighbourSelection,
    private readonly layout: Layout,
  ) {
    this.#board = new ChartBoard(layout);
  }

  world(_state: State, aspect: number): Size {
    return this.layout.fit(aspect);
  }

  backdrop(): Backdrop {
    return SKIES[this.#region];
  }

  reset(state: State): void {
    this.#board.reset(state);
    this.#pace = 1;
    this.#chart = new Chart(levelOf(state));
    this.#region = regionIndexOf(state.level);
    this.#tutorial = state.level === 1 ? new Tutorial(() => this.#pairThatLights(state)) : undefined;
  }

  react(event: ChartEvent, state: State): void {
    this.#board.react(event, state);
    this.#pace = 1;
  }

  draw(batch: Batch, camera: Camera, frame: FrameState, state: State): boolean {
    const { delta, live, reducedMotion, settings } = frame;
    const { last, preview } = this.selection;
    const board = this.#board;
    const chart = this.#chart;
    const tutorial = live && !last && state.moves === 0 ? this.#tutorial : undefined;
    this.#pace = tutorial || last ? 1 : Math.max(0, this.#pace - delta / REST_SECONDS);
    const time = reducedMotion ? 0 : (this.#time += delta * this.#pace);
    board.scheme = String(settings.scheme);
    const moving = this.#updateSprites(frame, time);
    if (board.finaleAge !== undefined) board.finaleAge += delta;
    chart.alpha = clamp(1 - 4 * (board.finaleAge ?? 0), 0, 1);
    chart.arrange(this.layout);

    drawSky(batch, this.#aboveHills(camera), SKY_STARS, time);
    if (chart.alpha > 0) chart.drawUnder(batch, board.lit, REGIONS[this.#region].colours[3], time);
    this.#drawPairs(batch);
    tutorial?.drawLine(batch, board.sprites, board.scheme, delta);
    if (preview) this.#drawReach(batch, preview, time);
    if (last) this.#drawChain(batch);
    for (const sprite of board.sprites) this.#drawSprite(batch, sprite, time);
    if (chart.alpha > 0) chart.drawOver(batch, board.lit, time);
    if (preview) this.#drawResult(batch, preview);
    tutorial?.drawHand(batch);
    if (board.finaleAge !== undefined)
      drawFinale(batch, this.layout.size, state.level, board.finaleAge, frame);
    const playing = board.effects.draw(batch, frame);
    const finishing = (board.finaleAge ?? FINALE_SECONDS) < FINALE_SECONDS;
    return (
      moving || playing || finishing || (live && ((!reducedMotion && this.#pace > 0) || !!tutorial || !!last))
    );
  }

  /** The part of the box that stars may shine in. */
  #aboveHills({ bounds, scale }: Camera): Camera {
    const { width, height } = bounds;
    this.#sky.scale = scale;
    Object.assign(this.#sky.bounds, bounds).height = Math.min(height, height / 2 + HORIZON * width);
    return this.#sky;
  }

  /** The first level's first move. */
  #pairThatLights(state: State): AnimatedBubble[] {
    const pair = this.#board.pairs.find(({ to }) => unlitStarAt(state, to.bubble.cell));
    return pair ? [pair.from, pair.to] : [];
  }

  /** Returns true while any is on the move. */
  #updateSprites({ live, delta }: FrameState, time: number): boolean {
    const { selection } = this;
    const { sprites } = this.#board;
    const pulse = 0.55 + 0.45 * Math.sin(time * 6);
    let moving = false;
    for (let index = sprites.length - 1; index >= 0; index--) {
      const sprite = sprites[index];
      const { bubble } = sprite;
      // A paused game draws one frame.
      if (!live && delta === 0) sprite.skipSpawn();
      const chosen = bubble === selection.focus || selection.chain.includes(bubble);
      sprite.update(this.layout, chosen ? 1 : selection.accepts(bubble) ? pulse : 0, delta);
      if (bubble.kind === 'plain' || bubble.kind === 'wild')
        sprite.y += BOB * Math.sin(time * 1.3 + bubble.id * 2);
      moving ||= !sprite.settled;
      if (sprite.gone) sprites.splice(index, 1);
    }
    return moving;
  }

  /** A thread of their colour joins equal neighbours, so that the moves show at a glance. */
  #drawPairs(batch: Batch): void {
    const { pairs, scheme } = this.#board;
    for (const { from, to } of pairs) {
      if (from.leaving || to.leaving || from.value !== to.value) continue;
      const alpha = Math.min(from.alpha, to.alpha) * (this.selection.last ? 0.3 : 0.7);
      batch.line(from.x, from.y, to.x, to.y, 6).tint(swatchOf(scheme, from.value).light, alpha);
    }
  }

  #drawSprite(batch: Batch, sprite: AnimatedBubble<Piece>, time: number): void {
    const { selection } = this;
    const { x, y, radius, bubble } = sprite;
    drawPiece(batch, sprite, bubble.kind, this.#board.scheme, time, this.#chart.nearestWell(bubble.cell));
    if (selection.chain.includes(bubble)) batch.circle(x, y, radius + 3).outline(5);
    else if (selection.accepts(bubble))
      batch
        .circle(x, y, radius + 9)
        .outline(2)
        .tint(WHITE, sprite.highlight);
    if (bubble === selection.focus)
      batch
        .circle(x, y, radius + 17)
        .outline(3.5)
        .tint(WHITE, 0.9);
  }

  #drawChain(batch: Batch): void {
    const { chain, tip } = this.selection;
    const board = this.#board;
    const swatch = swatchOf(board.scheme, valueOfChain(chain) ?? 2);
    for (let i = 1; i < chain.length; i++)
      drawLink(batch, board.spriteOf(chain[i - 1]), board.spriteOf(chain[i]), swatch, 1);
    if (tip) drawTrail(batch, board.spriteOf(chain[chain.length - 1]), this.layout.orient(tip), swatch);
  }

  /** What the merge would pull in, strike and light. */
  #drawReach(batch: Batch, { merge, struck, lightsStar }: Preview, time: number): void {
    const board = this.#board;
    const end = board.spriteOf(merge.bubble);
    for (let stage = 1; stage < merge.stages.length; stage++) {
      for (const pulled of merge.stages[stage].absorbed) this.#drawPull(batch, pulled, end, time);
    }
    for (const anchor of merge.anchors) this.#drawPull(batch, anchor, end, time);
    for (const piece of struck) {
      const sprite = board.spriteOf(piece);
      batch.line(end.x, end.y, sprite.x, sprite.y, 7).tint(GOLD);
      drawRing(batch, sprite, 76, 5, GOLD, 0.9);
    }
    if (lightsStar) drawRing(batch, end, 84 + 5 * Math.sin(time * 7), 6, GOLD, 0.85);
  }

  #drawPull(batch: Batch, piece: Piece, end: AnimatedBubble, time: number): void {
    const board = this.#board;
    drawPull(batch, board.spriteOf(piece), end, swatchOf(board.scheme, piece.value).light, time);
  }

  #drawResult(batch: Batch, { merge, lightsStar }: Preview): void {
    const end = this.#board.spriteOf(merge.bubble);
    const result = this.#result;
    result.x = end.x - 6;
    result.y = Math.max(end.y - RESULT_HEIGHT, 10);
    result.value = merge.value;
    batch.circle(result.x, result.y, result.radius + 9).tint(NIGHT, 0.95);
    batch
      .circle(result.x, result.y, result.radius + 9)
      .outline(3)
      .tint(lightsStar ? GOLD : WHITE);
    drawBubble(batch, result, swatchOf(this.#board.scheme, merge.value), 0);
  }
}

import type { Batch } from '../../../render/batch.ts';
import type { Camera, Size } from '../../../render/camera.ts';
import { approach } from '../../../render/easing.ts';
import type { FrameState, View } from '../../../render/view.ts';
import { type Background, BACKGROUNDS } from './art/backdrops.ts';
import { drawEdge, drawFrost } from './art/border.ts';
import { drawBubble } from './art/bubble.ts';
import { MergePreview } from './art/merge-preview.ts';
import { drawLink, drawPull, drawPullRing, drawTrail } from './art/guide.ts';
import { materials } from './art/materials.ts';
import type { AnimatedBubble } from './art/animated-bubble.ts';
import { ICE, swatchOf, WHITE } from './art/palette.ts';
import { AnimatedBoard } from './art/animated-board.ts';
import { drawSky } from './art/sky.ts';
import { Tutorial } from './art/tutorial.ts';
import type { BubbleSelection } from '../controls/selection.ts';
import type { Layout } from './layout.ts';
import { FREEZE_TICKS } from '../rules/power-ups.ts';
import type { Merge, NexusEvent, State } from '../rules/state.ts';

const DANGER = 0xff8a80;
/** Anything fainter is not worth drawing. */
const FAINT = 0.01;

export class NexusView implements View<State, NexusEvent> {
  readonly materials = materials;
  readonly #board: AnimatedBoard;
  readonly #mergePreview = new MergePreview();
  readonly #tutorial = new Tutorial();
  // Each of these eases between 0 and 1.
  #frost = 0;
  #ring = 0;

  constructor(
    private readonly selection: BubbleSelection,
    private readonly layout: Layout,
  ) {
    this.#board = new AnimatedBoard(layout);
  }

  world(_state: State, aspect: number): Size {
    return this.layout.fit(aspect);
  }

  backdrop({ settings }: FrameState): Background {
    return BACKGROUNDS[String(settings.background)];
  }

  reset(state: State): void {
    this.#board.reset(state);
    this.#frost = Math.sign(state.frozen);
  }

  react(event: NexusEvent): void {
    this.#board.react(event);
  }

  draw(batch: Batch, camera: Camera, frame: FrameState, state: State): boolean {
    const { delta, live, reducedMotion, settings } = frame;
    const { size } = this.layout;
    const { last, preview } = this.selection;
    const board = this.#board;
    const time = reducedMotion ? 0 : frame.time;
    const teaching = live && !settings.taught && !last;
    board.scheme = String(settings.scheme);
    // A paused game draws one frame, which must show the bubbles that a setting has added.
    if (!live) for (const sprite of board.sprites) sprite.skipSpawn();
    const moving = this.#updateSprites(time, delta);
    this.#frost = approach(this.#frost, Math.sign(state.frozen), 4, delta);
    this.#ring = last ? approach(this.#ring, preview ? 1 : 0, 14, delta) : 0;

    drawSky(batch, camera, this.backdrop(frame).stars, time);
    drawEdge(batch, size);
    if (this.#frost > FAINT) drawFrost(batch, size, this.#frost, state.frozen / FREEZE_TICKS);
    if (teaching) this.#tutorial.drawLine(batch, board.sprites, board.scheme, delta);
    if (preview) this.#drawPull(batch, preview, time);
    if (last) this.#drawChain(batch);
    for (const sprite of board.sprites) this.#drawSprite(batch, sprite, time);
    if (teaching) this.#tutorial.drawHand(batch);
    const playing = board.effects.draw(batch, frame);
    if (preview) this.#mergePreview.draw(batch, board, preview, size, frame);
    else this.#mergePreview.hide();
    return moving || playing;
  }

  /** Returns true while any is on the move. */
  #updateSprites(time: number, delta: number): boolean {
    const { selection } = this;
    const board = this.#board;
    const pulse = 0.55 + 0.45 * Math.sin(time * 6);
    for (const sprite of board.sprites) {
      const { bubble } = sprite;
      const linked = selection.chain.includes(bubble);
      // A quick player can link a bubble before its cascade has finished animating.
      if (linked) sprite.value = bubble.value;
      sprite.update(
        this.layout,
        linked || bubble === selection.focus ? 1 : selection.suggests(bubble) ? pulse : 0,
        delta,
      );
    }
    board.sprites = board.sprites.filter(({ gone }) => !gone);
    return board.sprites.some(({ settled }) => !settled);
  }

  #drawSprite(batch: Batch, sprite: AnimatedBubble, time: number): void {
    const { selection } = this;
    const { x, y, radius, bubble, alpha } = sprite;
    const swatch = swatchOf(this.#board.scheme, sprite.value);
    drawBubble(batch, sprite, swatch, time);
    const ring = (gap: number, width: number): Batch => batch.circle(x, y, radius + gap).outline(width);
    if (this.#frost > FAINT) ring(4, 9).tint(ICE, 0.55 * this.#frost * alpha);
    if (selection.removing) ring(8, 3).tint(DANGER);
    else if (selection.chain.includes(bubble)) ring(3, 5);
    else if (selection.suggests(bubble)) ring(9, 2).tint(swatch.light, sprite.highlight);
    if (bubble === selection.focus) ring(15, 3.5).tint(WHITE, 0.9);
  }

  #drawChain(batch: Batch): void {
    const { chain, tip } = this.selection;
    const board = this.#board;
    const swatch = swatchOf(board.scheme, chain[0].value);
    const sprites = chain.map((bubble) => board.spriteOf(bubble));
    for (let i = 1; i < sprites.length; i++) drawLink(batch, sprites[i - 1], sprites[i], swatch, 1);
    if (tip) drawTrail(batch, sprites[sprites.length - 1], this.layout.orient(tip), swatch);
  }

  #drawPull(batch: Batch, { bubble, stages, value }: Merge, time: number): void {
    const board = this.#board;
    const end = board.spriteOf(bubble);
    drawPullRing(batch, end, swatchOf(board.scheme, value).light, this.#ring, time);
    for (const pulled of stages.slice(1).flatMap((stage) => stage.absorbed)) {
      drawPull(batch, board.spriteOf(pulled), end, swatchOf(board.scheme, pulled.value).light, time);
    }
  }
}

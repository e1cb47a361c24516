import type { BoardEvent, BoardState } from '../../../../board/rules/state.ts';
import type { Board, Painter } from '../../../../board/types.ts';
import { paletteOf } from '../../../../board/view/art/palette.ts';
import { clamp } from '../../../../core/maths.ts';
import { hasDailySeed } from '../../../../core/setup.ts';
import { GONE } from '../../../../logic/marks.ts';
import type { Batch } from '../../../../render/batch.ts';
import type { Camera } from '../../../../render/camera.ts';
import { mixColour } from '../../../../render/colour.ts';
import { easeOut } from '../../../../render/easing.ts';
import { drawHand } from '../../../../render/hand.ts';
import type { FrameState } from '../../../../render/view.ts';
import type { ArrowInput } from '../../controls/input.ts';
import { firstFreeArrow, NONE, obstacleOf, ownersOf } from '../../puzzle/lanes.ts';
import { hasPieces } from '../../puzzle/pieces.ts';
import type { Puzzle } from '../../puzzle/types.ts';
import type { PieceUi } from '../pieces/piece-ui.ts';
import { ArrowSprite } from './arrow-sprite.ts';
import { Crash } from './crash.ts';
import { hueChooser } from './hues.ts';
import { FINISHES, materials } from './materials.ts';
import { drawLane, drawMosaic, drawWake } from './traces.ts';

const ENTRANCE_SECONDS = 0.9;
const FINALE_SECONDS = 1.3;
const SWELL_SECONDS = 0.1;
/** The hand taps three times, and then stops, so that an untouched board draws no more frames. */
const TAP_SECONDS = 1.2;
const TUTORIAL_SECONDS = 3 * TAP_SECONDS;

export class ArrowPainter implements Painter {
  readonly materials = materials;
  /** The last move, if it was blocked. */
  crash: Crash | undefined;
  /** Loaded for the first board that has mirrors or gates. */
  pieces: PieceUi | undefined;
  #sprites: ArrowSprite[] = [];
  #initialOwners: Int16Array | undefined;
  // Each of these runs from 0 to 1.
  #entrance = 0;
  #tutorial = 0;
  #dimming = 0;
  #finale = 0;
  /** Set by whatever has not come to rest in this frame. */
  #moving = false;

  constructor(
    private readonly board: Board<Puzzle>,
    private readonly input: ArrowInput,
  ) {}

  covers(cell: number): boolean {
    return this.#initialOwners?.[cell] !== NONE;
  }

  reset({ puzzle, marks, generated }: BoardState<Puzzle>): void {
    const hueOf = hueChooser(puzzle);
    this.#sprites = puzzle.arrows.map(
      (arrow, index) => new ArrowSprite(puzzle, arrow, hueOf(arrow, index), marks[index]),
    );
    // Gaps in a custom board or a pack's are empty cells, not the outside of a silhouette.
    this.#initialOwners = generated && !hasPieces(puzzle) ? ownersOf(puzzle) : undefined;
    this.pieces?.reset(this.#sprites);
    this.#entrance = this.#tutorial = this.#finale = 0;
    this.crash = undefined;
    this.input.cancel();
  }

  react(event: BoardEvent, { puzzle, marks }: BoardState<Puzzle>): void {
    this.pieces?.react(event);
    if (event.type !== 'hint' && !('move' in event)) return;
    this.crash = undefined;
    if (event.type !== 'blocked') return;
    const [[arrow]] = event.move;
    this.crash = new Crash(arrow, obstacleOf(puzzle, ownersOf(puzzle, marks), arrow)!);
  }

  draw(batch: Batch, camera: Camera, frame: FrameState, state: BoardState<Puzzle>): boolean {
    const { puzzle, marks, solved } = state;
    const { reducedMotion, live, delta } = frame;
    const { hint, showsTutorial } = this.board;
    const { crash } = this;
    const palette = paletteOf(frame);
    const pixel = 1 / camera.scale;
    const seconds = reducedMotion ? Infinity : delta;
    const pieces = hasPieces(puzzle) ? this.pieces : undefined;
    // The hand must not point at a switch that would strand the board. In a daily, any free arrow is part of the answer.
    const teaches = showsTutorial && !hint && !crash && !hasDailySeed(this.board.context.setup);
    const tutorialArrow = teaches ? (pieces?.safeArrow() ?? firstFreeArrow(puzzle, marks)) : NONE;
    const hinted = hint?.move.find(([, mark]) => mark === GONE)?.[0];
    const target = live ? this.input.target : NONE;
    const offScreen = Math.max(camera.bounds.width, camera.bounds.height) / 2;

    this.#moving = crash?.advance(seconds) ?? false;
    // An idle board gets only one frame, which must show it whole.
    this.#entrance = this.#toward(this.#entrance, 1, live ? seconds / ENTRANCE_SECONDS : 1);
    this.#dimming = this.#toward(this.#dimming, hint ? 1 : 0, seconds / SWELL_SECONDS / 3);

    this.#finale = this.#toward(this.#finale, +solved, seconds / FINALE_SECONDS);
    if (solved)
      for (const sprite of this.#sprites)
        drawMosaic(batch, sprite, puzzle, palette.paths[sprite.hue], this.#finale);

    const scene = {
      batch,
      palette,
      pixel,
      seconds,
      finish: FINISHES[palette.finish],
      presence: this.#entrance - this.#finale,
    };
    if (pieces?.drawUnder(scene)) this.#moving = true;

    this.#sprites.forEach((sprite, index) => {
      const journey = sprite.lastOnBoard + offScreen;
      const isBlocker = index === crash?.obstacle.arrow && crash.recoil > 0;
      const highlighted = index === target || index === hinted || isBlocker || pieces?.highlights(index);
      sprite.swell = this.#toward(sprite.swell, highlighted ? 1 : 0, seconds / SWELL_SECONDS);
      const leaveSeconds = reducedMotion ? 0.2 : 0.35 + 0.09 * Math.sqrt(journey);
      const away = (sprite.away = this.#toward(sprite.away, marks[index], delta / leaveSeconds));
      if (away === 1) return;

      let colour = pieces?.colourOf(index, palette) ?? palette.paths[sprite.hue];
      let travel = reducedMotion ? 0 : journey * away * (0.25 + 0.75 * away);
      if (isBlocker) colour = palette.danger;
      if (index === crash?.arrow) {
        travel = crash.travel;
        colour = mixColour(colour, palette.danger, Math.sin(Math.PI * crash.recoil));
      }
      // Arrows grow from their tails, in a wave down the board.
      const grown = easeOut(clamp(this.#entrance * 1.6 - (0.6 * sprite.y(0)) / puzzle.height, 0, 1));
      const undimmed = 1 - 0.6 * this.#dimming * (1 - sprite.swell);
      const alpha = Math.min(undimmed, grown * 3, (1 - away) * (reducedMotion ? 1 : 6));
      Object.assign(sprite, { travel, alpha });
      if (away > 0) drawWake(batch, sprite, travel, colour, alpha);
      sprite.draw(batch, FINISHES[palette.finish], travel, travel + sprite.last * grown, colour, alpha);
    });

    pieces?.drawOver(scene);
    for (const index of new Set([target, hinted ?? crash?.arrow ?? tutorialArrow]))
      if (index !== NONE) drawLane(batch, this.#sprites[index], palette, pixel);
    crash?.draw(batch, this.#sprites[crash.arrow], palette, pixel);
    if (tutorialArrow !== NONE) this.#drawTutorial(batch, this.#sprites[tutorialArrow], seconds, pixel);
    return this.#moving;
  }

  #drawTutorial(batch: Batch, sprite: ArrowSprite, seconds: number, pixel: number): void {
    this.#tutorial = this.#toward(this.#tutorial, 1, seconds / TUTORIAL_SECONDS);
    const taps = (this.#tutorial * TUTORIAL_SECONDS) / TAP_SECONDS;
    const lift = Math.abs(Math.sin(Math.PI * taps)) * 18 * pixel;
    const place = sprite.last >> 1;
    drawHand(batch, sprite.x(place) + lift / 2, sprite.y(place) + lift, 64 * pixel * easeOut(this.#entrance));
  }

  #toward(value: number, goal: number, step: number): number {
    const next = clamp(goal, value - step, value + step);
    this.#moving ||= next !== goal;
    return next;
  }
}

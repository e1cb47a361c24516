import { PALETTES } from '../../../../board/art/palette.ts';
import type { Board, Painter } from '../../../../board/contract.ts';
import type { BoardEvent, BoardState } from '../../../../board/rules/state.ts';
import { clamp } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import type { Camera } from '../../../../render/camera.ts';
import { mixColour } from '../../../../render/colour.ts';
import { easeOut } from '../../../../render/easing.ts';
import { drawHand } from '../../../../render/hand.ts';
import type { FrameState } from '../../../../render/view.ts';
import type { ArrowPen } from '../../controls/pen.ts';
import { NONE, obstacleOf, ownersOf } from '../../puzzle/lanes.ts';
import type { Puzzle } from '../../puzzle/types.ts';
import { Crash } from './crash.ts';
import { hueChooser } from './hues.ts';
import { FINISHES, materials } from './materials.ts';
import { Snake } from './snake.ts';
import { drawLane, drawMosaic, drawWake } from './traces.ts';

const ENTRANCE_SECONDS = 0.9;
const FINALE_SECONDS = 1.3;
const SWELL_SECONDS = 0.1;
/** The hand taps three times, and then rests so that the board can. */
const TAP_SECONDS = 1.2;
const LESSON_SECONDS = 3 * TAP_SECONDS;

export class ArrowPainter implements Painter<Puzzle> {
  readonly materials = materials;
  /** The last move, if it was blocked. */
  crash: Crash | undefined;
  readonly #board: Board<Puzzle>;
  readonly #pen: ArrowPen;
  #snakes: Snake[] = [];
  #homes: Int16Array | undefined;
  // Each of these runs from 0 to 1.
  #entrance = 0;
  #lesson = 0;
  #dimming = 0;
  #finale = 0;
  /** Set by whatever has not come to rest in this frame. */
  #moving = false;

  constructor(board: Board<Puzzle>, pen: ArrowPen) {
    this.#board = board;
    this.#pen = pen;
  }

  covers(_: Puzzle, cell: number): boolean {
    return this.#homes?.[cell] !== NONE;
  }

  reset({ puzzle, marks, generated }: BoardState<Puzzle>): void {
    const hueOf = hueChooser(puzzle);
    this.#snakes = puzzle.arrows.map(
      (arrow, index) => new Snake(puzzle, arrow, hueOf(arrow, index), marks[index]),
    );
    // Gaps in somebody's own board are empty cells, not the outside of a silhouette.
    this.#homes = generated ? ownersOf(puzzle) : undefined;
    this.#entrance = this.#lesson = this.#finale = 0;
    this.crash = undefined;
    this.#pen.cancel();
  }

  react(event: BoardEvent, { puzzle, marks }: BoardState<Puzzle>): void {
    if (event.type !== 'hint' && !('move' in event)) return;
    this.crash = undefined;
    if (event.type !== 'blocked') return;
    const [[arrow]] = event.move;
    this.crash = new Crash(arrow, obstacleOf(puzzle, ownersOf(puzzle, marks), arrow)!);
  }

  draw(
    batch: Batch,
    camera: Camera,
    moment: FrameState,
    { puzzle, marks, solved }: BoardState<Puzzle>,
  ): boolean {
    const { theme, reducedMotion, live, delta } = moment;
    const { hint, teaching } = this.#board;
    const { crash } = this;
    const palette = PALETTES[theme];
    const pixel = 1 / camera.scale;
    const seconds = reducedMotion ? Infinity : delta;
    const owners = teaching && !hint && !crash && ownersOf(puzzle, marks);
    const pupil = owners
      ? marks.findIndex((gone, index) => !gone && !obstacleOf(puzzle, owners, index))
      : NONE;
    const hinted = hint?.move[0][0];
    const aim = live ? this.#pen.aim : NONE;
    const offScreen = Math.max(camera.bounds.width, camera.bounds.height) / 2;

    this.#moving = crash?.advance(seconds) ?? false;
    // A board that waits to be started is a picture, and must be whole.
    this.#entrance = this.#toward(this.#entrance, 1, live ? seconds / ENTRANCE_SECONDS : 1);
    this.#dimming = this.#toward(this.#dimming, hint ? 1 : 0, seconds / SWELL_SECONDS / 3);

    this.#finale = this.#toward(this.#finale, +solved, seconds / FINALE_SECONDS);
    if (solved) for (const snake of this.#snakes) drawMosaic(batch, snake, puzzle, palette, this.#finale);

    this.#snakes.forEach((snake, index) => {
      const journey = snake.brink + offScreen;
      const blamed = index === crash?.obstacle.arrow && crash.recoil > 0;
      const singled = index === aim || index === hinted || blamed;
      snake.swell = this.#toward(snake.swell, singled ? 1 : 0, seconds / SWELL_SECONDS);
      snake.away = this.#toward(
        snake.away,
        marks[index],
        delta / (reducedMotion ? 0.2 : 0.35 + 0.09 * Math.sqrt(journey)),
      );
      const { away } = snake;
      if (away === 1) return;

      let colour = palette.paths[snake.hue];
      let travel = reducedMotion ? 0 : journey * away * (0.25 + 0.75 * away);
      if (blamed) colour = palette.danger;
      if (index === crash?.arrow) {
        travel = crash.travel;
        colour = mixColour(colour, palette.danger, Math.sin(Math.PI * crash.recoil));
      }
      // Arrows grow from their tails, in a wave down the board.
      const grown = easeOut(clamp(this.#entrance * 1.6 - (0.6 * snake.y(0)) / puzzle.height, 0, 1));
      const alpha = Math.min(
        1 - 0.6 * this.#dimming * (1 - snake.swell),
        grown * 3,
        (1 - away) * (reducedMotion ? 1 : 6),
      );
      if (away > 0) drawWake(batch, snake, travel, colour, alpha);
      snake.draw(batch, FINISHES[theme], travel, travel + snake.last * grown, colour, alpha);
    });

    for (const index of new Set([aim, hinted ?? crash?.arrow ?? pupil]))
      if (index !== NONE) drawLane(batch, this.#snakes[index], palette, pixel);
    crash?.draw(batch, this.#snakes[crash.arrow], palette, pixel);
    if (pupil !== NONE) this.#teach(batch, this.#snakes[pupil], seconds, pixel);
    return this.#moving;
  }

  #teach(batch: Batch, snake: Snake, seconds: number, pixel: number): void {
    this.#lesson = this.#toward(this.#lesson, 1, seconds / LESSON_SECONDS);
    const taps = (this.#lesson * LESSON_SECONDS) / TAP_SECONDS;
    const lift = Math.abs(Math.sin(Math.PI * taps)) * 18 * pixel;
    const place = snake.last >> 1;
    drawHand(batch, snake.x(place) + lift / 2, snake.y(place) + lift, 64 * pixel * easeOut(this.#entrance));
  }

  #toward(value: number, goal: number, step: number): number {
    const next = clamp(goal, value - step, value + step);
    this.#moving ||= next !== goal;
    return next;
  }
}

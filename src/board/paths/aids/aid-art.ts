import { clamp } from '../../../core/maths.ts';
import { type Hint, LINE, OPEN } from '../../../logic/marks.ts';
import type { Batch } from '../../../render/batch.ts';
import type { Camera } from '../../../render/camera.ts';
import { mixColour } from '../../../render/colour.ts';
import { easeOut } from '../../../render/easing.ts';
import type { FrameState } from '../../../render/view.ts';
import type { AidArt, Board } from '../../types.ts';
import { paletteOf } from '../../view/art/palette.ts';
import { drawEdge, spansOf } from '../art/edges.ts';
import { type PathLayout, trace } from '../layout.ts';
import type { PathGrid } from '../path-grid.ts';
import type { PathStyle } from '../style.ts';
import { beatsOf, drawArgument } from './argument-picture.ts';
import { badgeEdge, type Canvas, drawBadge, drawLines, stepAlong } from './hint-shapes.ts';

const SECONDS_A_BEAT = 0.75;
const PALE_WIDTH = 0.26;

/** Whether the player has still to mark what the hint argues for, and not only its easy lines. */
export const isArguing = ({ hint, hintLeft }: Board): boolean =>
  hintLeft.some(([edge]) => hint?.argument?.conclusion.some(([each]) => each === edge));

/** Draws a path game's hint, and marks the lines drawn since the latest checkpoint. */
export class PathAidArt implements AidArt {
  #canvas: Canvas | undefined;
  #hint: Hint | undefined;
  /** In beats since the hint came. */
  #time = 0;
  /** The position once the hint is followed, which gives its lines their colours. */
  #followed: PathLayout | undefined;

  constructor(
    private readonly board: Board,
    private readonly style: PathStyle,
    private readonly grid: () => PathGrid,
  ) {}

  draw(batch: Batch, camera: Camera, frame: FrameState): boolean {
    const { delta, reducedMotion, live } = frame;
    const { hint, hintLeft } = this.board;
    const grid = this.grid();
    const canvas: Canvas = {
      batch,
      palette: paletteOf(frame),
      topology: grid.topology,
      pixel: 1 / camera.scale,
      badges: [],
    };
    this.#canvas = canvas;
    if (!hint) this.#drawAttempt(canvas);
    if (hint !== this.#hint) [this.#hint, this.#time, this.#followed] = [hint, 0, undefined];
    if (!hint) return false;

    const { argument, premise } = hint;
    if (!argument) {
      this.#drawPlainMove(canvas);
      return false;
    }
    // Easy lines take a beat of their own: before the argument if it rests on them, and otherwise after.
    const beats = beatsOf(argument);
    const end = beats + (hint.move.length > argument.conclusion.length ? 1 : 0);
    this.#time = reducedMotion || !live ? end : Math.min(end, this.#time + delta / SECONDS_A_BEAT);
    const left = new Set(hintLeft.map(([edge]) => edge));
    const easy = [...left].filter((edge) => !argument.conclusion.some(([each]) => each === edge));
    this.#drawPale(canvas, grid, easy, easeOut(clamp(2 * (this.#time - (premise ? 0 : beats)), 0, 1)));
    if (!isArguing(this.board)) return false;
    drawArgument(canvas, grid, argument, { left, time: this.#time - (premise ? 1 : 0) });
    return this.#time < end;
  }

  drawBadges(): void {
    for (const badge of this.#canvas!.badges) drawBadge(this.#canvas!, badge);
  }

  #drawPale({ batch, palette, topology }: Canvas, grid: PathGrid, edges: number[], shown: number): void {
    if (shown === 0) return;
    const { marks, move } = this.board.state.hint!;
    const hinted = new Map(move);
    this.#followed ??= trace(
      grid,
      marks.map((mark, edge) => hinted.get(edge) ?? mark),
    );
    for (const edge of edges) {
      const [cell] = topology.cellsOfEdge(edge);
      const path = this.#followed.pathAt[cell];
      const own = path?.anchors
        ? this.style.colour(palette, grid, path.cells[0], path.cells.indexOf(cell))
        : palette.neutral;
      drawEdge(batch, topology, edge, PALE_WIDTH * shown, mixColour(palette.cell, own, 0.55 * shown));
    }
  }

  /** A crossed bar on what must go, or the lines that a search found. */
  #drawPlainMove(canvas: Canvas): void {
    const { batch, palette, topology } = canvas;
    const edgesTo = (wanted: number): number[] =>
      this.board.hintLeft.flatMap(([edge, mark]) => (mark === wanted ? [edge] : []));
    drawLines(
      canvas,
      edgesTo(LINE).map((edge) => [stepAlong(topology, edge), 1]),
      0.22,
      palette.hint,
    );
    for (const edge of edgesTo(OPEN)) {
      if (this.board.state.marks[edge] === LINE) drawEdge(batch, topology, edge, 0.44, palette.danger);
      badgeEdge(canvas, edge, 'cross', palette.danger, 1);
    }
  }

  /** A hole in each line that going back would erase. */
  #drawAttempt({ batch, palette, topology }: Canvas): void {
    const { marks, checkpoints } = this.board.state;
    checkpoints?.at(-1)?.forEach((mark, edge) => {
      if (mark === LINE || marks[edge] !== LINE) return;
      for (const { x, y } of spansOf(topology, edge)) batch.circle(x, y, 0.085).tint(palette.cell);
    });
  }
}

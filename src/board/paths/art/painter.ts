import { clamp, distance } from '../../../core/maths.ts';
import { areNeighbours, cellsOfEdge, type Grid } from '../../../logic/grid.ts';
import { LINE } from '../../../logic/marks.ts';
import type { Batch } from '../../../render/batch.ts';
import type { Camera } from '../../../render/camera.ts';
import { mixColour } from '../../../render/colour.ts';
import { approach, easeOut, easeOutBack } from '../../../render/easing.ts';
import type { FrameState } from '../../../render/view.ts';
import { type Palette, PALETTES, WHITE } from '../../art/palette.ts';
import type { Board, Painter } from '../../contract.ts';
import type { BoardEvent, BoardState } from '../../rules/state.ts';
import { centreOf } from '../finger.ts';
import { isJoined, type Layout, type Path } from '../layout.ts';
import type { PathPen } from '../pen.ts';
import type { PathStyle } from '../style.ts';
import { Lesson } from './lesson.ts';
import { drawCrosses, drawGaps, drawGhost, drawWalls } from './marks.ts';
import { drawPath, type Nib } from './paths.ts';
import { CORD, materials, WIDTH } from './ribbon.ts';

const ENTRANCE_SECONDS = 0.6;
const POP_SECONDS = 0.4;
const WAVE_SECONDS = 1.3;
const NIB_RATE = 32;

/** Rises from 0 to 1 and falls again as `progress` does from 0 to 1. */
const swell = (progress: number): number => Math.sin(Math.PI * clamp(progress, 0, 1)) ** 2;

export class PathPainter<Puzzle extends Grid> implements Painter<Puzzle> {
  readonly materials = materials;
  readonly #board: Board<Puzzle>;
  readonly #pen: PathPen<Puzzle>;
  readonly #style: PathStyle<Puzzle>;
  // Each animation runs from 0 to 1, and rests there.
  #entrance = 1;
  #wave = 1;
  /** By cell. */
  readonly #pops = new Map<number, number>();
  #nib: Nib | undefined;
  #lesson: Lesson | undefined;

  constructor(board: Board<Puzzle>, pen: PathPen<Puzzle>, style: PathStyle<Puzzle>) {
    this.#board = board;
    this.#pen = pen;
    this.#style = style;
  }

  reset(): void {
    this.#entrance = 0;
    this.#wave = 1;
    this.#pops.clear();
    this.#nib = this.#lesson = undefined;
  }

  react(event: BoardEvent): void {
    if (event.type === 'solved') this.#wave = 0;
    const { course, pathAt } = this.#pen.layout;
    let cells: number[] = [];
    if ('cell' in event && event.type !== 'back' && course.numbers[event.cell]) cells = [event.cell];
    if (event.type === 'join') cells = pathAt[event.cell]!.cells;
    if ('undone' in event)
      cells = event.move.flatMap(([edge, mark]) => (mark === LINE ? cellsOfEdge(course, edge) : []));
    // Each starts a little after the last, so that a glint runs along what is new.
    for (const [index, cell] of cells.entries())
      if (!this.#pops.has(cell)) this.#pops.set(cell, -index / cells.length);
  }

  draw(batch: Batch, _camera: Camera, moment: FrameState, { puzzle }: BoardState<Puzzle>): boolean {
    const { layout, stroke } = this.#pen;
    const { course, paths } = layout;
    const { hint, teaching } = this.#board;
    const palette = PALETTES[moment.theme];
    const finish = moment.theme === 'wooden' ? CORD : palette.glow;
    let moving = this.#advance(moment);
    moving = this.#moveNib(course, moment) || moving;

    const colours = paths.map((path) => this.#coloursOf(palette, layout, path));
    paths.forEach((path, index) => this.#wash(batch, palette, path, colours[index]));
    drawGaps(batch, palette, layout);
    drawCrosses(batch, palette, layout);
    paths.forEach(({ cells }, index) => drawPath(batch, course, cells, colours[index], finish, this.#nib));

    const lesson =
      teaching && !stroke && !hint && paths.length === 0
        ? (this.#lesson ??= this.#planLesson(new Lesson(course), puzzle))
        : undefined;
    if (lesson?.route.length) {
      const colour = this.#colourFrom(palette, lesson.route[0], 0);
      moving =
        lesson.drawLine(batch, colour, palette.cell, moment.delta, moment.reducedMotion || !moment.live) ||
        moving;
    }
    this.#drawTip(batch, palette);
    if (hint) drawGhost(batch, palette, course, hint.move);
    drawWalls(batch, palette, layout, easeOut(this.#entrance));
    this.#drawNumbers(batch, palette, layout);
    lesson?.drawHand(batch);
    return moving;
  }

  #advance({ reducedMotion, delta, live }: FrameState): boolean {
    const later = (progress: number, seconds: number): number =>
      reducedMotion ? 1 : Math.min(1, progress + delta / seconds);
    // An idle board gets only one frame, which must show it whole.
    this.#entrance = live ? later(this.#entrance, ENTRANCE_SECONDS) : 1;
    this.#wave = later(this.#wave, WAVE_SECONDS);
    for (const [cell, progress] of this.#pops) {
      this.#pops.set(cell, later(progress, POP_SECONDS));
      if (this.#pops.get(cell) === 1) this.#pops.delete(cell);
    }
    return this.#entrance < 1 || this.#wave < 1 || this.#pops.size > 0;
  }

  /** Once the path is put down, its nib slides home. */
  #moveNib(grid: Grid, { reducedMotion, delta }: FrameState): boolean {
    const last = this.#nib;
    const cell = this.#pen.stroke?.tip ?? last?.cell;
    if (cell === undefined) return false;
    const aim = this.#pen.nib ?? centreOf(grid, cell);
    const glides =
      !reducedMotion &&
      last &&
      (last.cell === cell || areNeighbours(grid, last.cell, cell)) &&
      distance(last, aim) > 0.005;
    this.#nib = glides
      ? { cell, x: approach(last.x, aim.x, NIB_RATE, delta), y: approach(last.y, aim.y, NIB_RATE, delta) }
      : { cell, ...aim };
    return Boolean(glides);
  }

  #planLesson(lesson: Lesson, puzzle: Puzzle): Lesson {
    const teach = (solution: unknown): void => {
      lesson.route = this.#style.lesson(puzzle, solution);
      this.#board.refresh();
    };
    // Without a solution, the caption alone teaches.
    this.#board
      .solve()
      .then(teach)
      .catch(() => {});
    return lesson;
  }

  #colourFrom(palette: Palette, from: number, steps: number): number {
    const { course } = this.#pen.layout;
    return course.ends.has(from) ? this.#style.colour(palette, course, from, steps) : palette.neutral;
  }

  /** From 0 to 1: a cell's own pop, or the winning wave at a share of the way along its path. */
  #lift(cell: number, share: number): number {
    return Math.max(0.6 * swell(this.#pops.get(cell) ?? 0), swell((this.#wave * 1.4 - share) / 0.4));
  }

  /** What the next step off the path would drop is faded. */
  #coloursOf(palette: Palette, { course }: Layout, { cells, anchors }: Path): number[] {
    const { stroke } = this.#pen;
    const tip = stroke?.layout === stroke?.base && anchors === 1 && stroke ? cells.indexOf(stroke.tip) : -1;
    return cells.map((cell, index) => {
      const own = anchors ? this.#style.colour(palette, course, cells[0], index) : palette.neutral;
      const shown = easeOut(this.#entrance) * (tip >= 0 && index > tip ? 0.5 : 1);
      return mixColour(
        mixColour(palette.cell, own, shown),
        WHITE,
        0.5 * this.#lift(cell, index / cells.length),
      );
    });
  }

  #wash(batch: Batch, { glow }: Palette, path: Path, colours: number[]): void {
    const strength = (isJoined(path) ? 0.26 : 0.15) * (1 - 0.5 * glow);
    path.cells.forEach((cell, index) => {
      const { x, y } = centreOf(this.#board.state.puzzle, cell);
      batch.box(x, y, 0.944, 0.944).round(0.13).tint(colours[index], strength);
    });
  }

  /** A halo shows what is in hand, from under a fingertip too. */
  #drawTip(batch: Batch, palette: Palette): void {
    const { stroke } = this.#pen;
    if (!stroke || !this.#nib) return;
    const { x, y } = this.#nib;
    const { cells, tip, layout } = stroke;
    const colour = this.#colourFrom(palette, layout.pathAt[tip]?.cells[0] ?? tip, cells.length);
    const centre = centreOf(layout.course, tip);
    if (!layout.pathAt[tip]) batch.line(centre.x, centre.y, x, y, WIDTH).tint(colour);
    batch.circle(x, y, 0.56).tint(colour, 0.22);
    batch.circle(x, y, 0.56).outline(0.035).tint(colour, 0.9);
  }

  #drawNumbers(batch: Batch, palette: Palette, layout: Layout): void {
    const { course, pathAt } = layout;
    // Small cells need all the room that they can give a number.
    const rest = Math.max(course.width, course.height) > 9 ? 1.15 : 1;
    course.numbers.forEach((number, cell) => {
      if (!number) return;
      const { x, y } = centreOf(course, cell);
      const cells = pathAt[cell]?.cells ?? [cell];
      const arrival = clamp(2 * this.#entrance - (x + y) / (course.width + course.height), 0, 1);
      const size =
        rest * easeOutBack(arrival) * (1 + 0.3 * this.#lift(cell, cells.indexOf(cell) / cells.length));
      this.#style.drawNumber(batch, palette, layout, { cell, x, y, size });
    });
  }
}

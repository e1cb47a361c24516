import { clamp, distance } from '../../../core/maths.ts';
import { hasDailySeed } from '../../../core/setup.ts';
import { cellCount } from '../../../logic/grid.ts';
import { centreOf, type Shape } from '../../../logic/shape.ts';
import { LINE } from '../../../logic/marks.ts';
import type { Batch } from '../../../render/batch.ts';
import type { Camera, Rect } from '../../../render/camera.ts';
import { mixColour } from '../../../render/colour.ts';
import { approach, easeOut, easeOutBack } from '../../../render/easing.ts';
import type { FrameState } from '../../../render/view.ts';
import type { BoardEvent } from '../../rules/state.ts';
import type { Board, Painter } from '../../types.ts';
import { cellShape } from '../../view/art/cell-shape.ts';
import type { PanelStyle } from '../../view/art/panel.ts';
import { type Palette, paletteOf, WHITE } from '../../view/art/palette.ts';
import type { PathInput } from '../input.ts';
import { isJoined, type Path, type PathLayout } from '../layout.ts';
import type { PathGrid } from '../path-grid.ts';
import type { PathStyle } from '../style.ts';
import { drawCrosses, drawGaps, drawWalls } from './marks.ts';
import { type DrawnPath, type DrawnTip, drawPath, finishOf, pathMaterials, WIDTH } from './paths.ts';
import type { ShapeArt } from './shapes/shape-art.ts';
import { DragTutorial } from './tutorial.ts';

const ENTRANCE_SECONDS = 0.6;
const POP_SECONDS = 0.4;
const WAVE_SECONDS = 1.3;
const TIP_RATE = 32;

/** Rises from 0 to 1 and falls again as `progress` does from 0 to 1. */
const swell = (progress: number): number => Math.sin(Math.PI * clamp(progress, 0, 1)) ** 2;

export class PathPainter implements Painter {
  materials: string = pathMaterials();
  #shapeArt: ShapeArt | undefined;
  // Each animation runs from 0 to 1, and rests there.
  #entrance = 1;
  #wave = 1;
  /** By cell. */
  readonly #pops = new Map<number, number>();
  #drawnTip: DrawnTip | undefined;
  #tutorial: DragTutorial | undefined;

  constructor(
    private readonly board: Board,
    private readonly input: PathInput,
    private readonly style: PathStyle,
  ) {}

  /** Loads the art that only some boards need. */
  prepare({ grid, wrap, bridges }: Shape): Promise<void> | undefined {
    if (this.#shapeArt || !(grid || wrap || bridges?.length)) return undefined;
    return import('./shapes/shape-art.ts').then(({ ShapeArt }) => {
      this.materials = (this.#shapeArt = new ShapeArt()).materials;
    });
  }

  covers(cell: number): boolean {
    return !this.input.layout.grid.topology.holes.has(cell);
  }

  drawPanel(batch: Batch, rects: Rect[], style: PanelStyle): boolean {
    this.#shapeArt?.drawPanel(batch, this.input.layout.grid, rects, style);
    return this.#shapeArt !== undefined;
  }

  reset(): void {
    this.#entrance = 0;
    this.#wave = 1;
    this.#pops.clear();
    this.#drawnTip = this.#tutorial = undefined;
  }

  react(event: BoardEvent): void {
    if (event.type === 'solved') this.#wave = 0;
    const { grid, pathAt } = this.input.layout;
    let cells: number[] = [];
    if ('cell' in event && event.type !== 'back' && grid.numbers[event.cell]) cells = [event.cell];
    if (event.type === 'join') cells = pathAt[event.cell]!.cells;
    if ('undone' in event)
      cells = event.move.flatMap(([edge, mark]) => (mark === LINE ? grid.topology.cellsOfEdge(edge) : []));
    // Each starts a little after the last, so that a glint runs along what is new.
    for (const [index, cell] of cells.entries())
      if (!this.#pops.has(cell)) this.#pops.set(cell, -index / cells.length);
  }

  draw(batch: Batch, camera: Camera, frame: FrameState): boolean {
    const { layout, stroke } = this.input;
    const { grid, paths } = layout;
    const { hint, showsTutorial } = this.board;
    const palette = paletteOf(frame);
    const finish = finishOf(palette);
    let moving = this.#advance(frame);
    if (this.#moveDrawnTip(grid, frame)) moving = true;

    const drawn = paths.map((path): DrawnPath => {
      const colours = this.#coloursOf(palette, layout, path);
      this.#tintCells(batch, palette, path, colours);
      return { cells: path.cells, colours, finish, tip: this.#drawnTip };
    });
    drawGaps(batch, palette, layout);
    drawCrosses(batch, palette, layout);

    const tutorial =
      (showsTutorial || this.#opensPack) && !stroke && !hint && paths.length === 0
        ? (this.#tutorial ??= this.#planTutorial(grid))
        : undefined;
    if (tutorial?.route.length) {
      const colour = this.#colourFrom(palette, tutorial.route[0], 0);
      const still = frame.reducedMotion || !frame.live;
      if (tutorial.advance(frame.delta, still)) moving = true;
      drawn.push(...tutorial.line(colour, palette.cell));
    }
    for (const path of drawn) drawPath(batch, grid, path);
    this.#shapeArt?.drawBridges(batch, palette, grid, drawn);
    this.#shapeArt?.drawGates(batch, palette, layout, drawn, stroke?.tip);
    this.#drawTip(batch, palette);
    drawWalls(batch, palette, layout, easeOut(this.#entrance));
    if (this.board.aids?.art?.draw(batch, camera, frame)) moving = true;
    this.#drawNumbers(batch, palette, layout);
    tutorial?.drawHand(batch);
    return moving;
  }

  get #opensPack(): boolean {
    const { lesson, context } = this.board;
    return lesson !== undefined && context.playing && context.setup.level === 1;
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

  /** Eases the drawn tip after the pointer, and back to its cell's centre once the stroke ends. */
  #moveDrawnTip(grid: PathGrid, { reducedMotion, delta }: FrameState): boolean {
    const last = this.#drawnTip;
    const cell = this.input.stroke?.tip ?? last?.cell;
    if (cell === undefined) return false;
    const target = this.input.drawnTip ?? centreOf(grid, cell);
    this.#drawnTip = { cell, ...target };
    if (reducedMotion || !last || distance(last, target) <= 0.005) return false;
    if (distance(centreOf(grid, last.cell), centreOf(grid, cell)) > 1.01) return false;
    this.#drawnTip.x = approach(last.x, target.x, TIP_RATE, delta);
    this.#drawnTip.y = approach(last.y, target.y, TIP_RATE, delta);
    return true;
  }

  #planTutorial(grid: PathGrid): DragTutorial {
    if (hasDailySeed(this.board.context.setup)) return new DragTutorial(grid, true);
    const tutorial = new DragTutorial(grid);
    const setRoute = async (): Promise<void> => {
      tutorial.route = this.style.tutorial(this.board.state.puzzle, await this.board.solve());
      this.board.context.refresh();
    };
    // If solving fails, the caption still says what to do.
    setRoute().catch(() => {});
    return tutorial;
  }

  #colourFrom(palette: Palette, from: number, steps: number): number {
    const { grid } = this.input.layout;
    return grid.ends.has(from) ? this.style.colour(palette, grid, from, steps) : palette.neutral;
  }

  /** From 0 to 1: a cell's own pop, or the winning wave at a share of the way along its path. */
  #pulse(cell: number, share: number): number {
    return Math.max(0.6 * swell(this.#pops.get(cell) ?? 0), swell((this.#wave * 1.4 - share) / 0.4));
  }

  /** What the next step off the path would drop is faded. */
  #coloursOf(palette: Palette, { grid }: PathLayout, { cells, anchors }: Path): number[] {
    const { stroke } = this.input;
    const tip = stroke?.layout === stroke?.base && anchors === 1 && stroke ? cells.indexOf(stroke.tip) : -1;
    return cells.map((cell, index) => {
      const own = anchors ? this.style.colour(palette, grid, cells[0], index) : palette.neutral;
      const shown = easeOut(this.#entrance) * (tip >= 0 && index > tip ? 0.5 : 1);
      const pulse = this.#pulse(cell, index / cells.length);
      return mixColour(mixColour(palette.cell, own, shown), WHITE, 0.5 * pulse);
    });
  }

  #tintCells(batch: Batch, { glow }: Palette, path: Path, colours: number[]): void {
    const strength = (isJoined(path) ? 0.26 : 0.15) * (1 - 0.5 * glow);
    const { grid } = this.input.layout;
    path.cells.forEach((cell, index) => {
      // A bridge takes the tint of the path beneath, as the deck hides all but its sides.
      if (cell < cellCount(grid)) cellShape(batch, grid, cell).tint(colours[index], strength);
    });
  }

  /** A halo round the stroke's tip, wide enough to show from under a finger. */
  #drawTip(batch: Batch, palette: Palette): void {
    const { stroke } = this.input;
    if (!stroke || !this.#drawnTip) return;
    const { x, y } = this.#drawnTip;
    const { cells, tip, layout } = stroke;
    const colour = this.#colourFrom(palette, layout.pathAt[tip]?.cells[0] ?? tip, cells.length);
    const centre = centreOf(layout.grid, tip);
    if (!layout.pathAt[tip]) batch.line(centre.x, centre.y, x, y, WIDTH).tint(colour);
    batch.circle(x, y, 0.56).tint(colour, 0.22);
    batch.circle(x, y, 0.56).outline(0.035).tint(colour, 0.9);
  }

  #drawNumbers(batch: Batch, palette: Palette, layout: PathLayout): void {
    const { grid, pathAt } = layout;
    // Small cells need all the room that they can give a number.
    const rest = Math.max(grid.width, grid.height) > 9 ? 1.15 : 1;
    grid.numbers.forEach((number, cell) => {
      if (!number) return;
      const { x, y } = centreOf(grid, cell);
      const cells = pathAt[cell]?.cells ?? [cell];
      const arrival = clamp(2 * this.#entrance - (x + y) / (grid.width + grid.height), 0, 1);
      const size =
        rest * easeOutBack(arrival) * (1 + 0.3 * this.#pulse(cell, cells.indexOf(cell) / cells.length));
      this.style.drawNumber(batch, palette, layout, { cell, x, y, size });
    });
  }
}

// An argument at one moment. Nothing leaves the picture, so its last moment tells the whole of it.
import { clamp, type Point } from '../../../core/maths.ts';
import { type Argument, type Failure, forcedCells, type ForcedStep } from '../../../logic/argument.ts';
import { CROSS } from '../../../logic/marks.ts';
import { centreOf } from '../../../logic/shape.ts';
import { easeOut } from '../../../render/easing.ts';
import { cellShape } from '../../view/art/cell-shape.ts';
import { bar, spansOf } from '../art/edges.ts';
import { drawCross } from '../art/marks.ts';
import type { PathGrid } from '../path-grid.ts';
import {
  badgeEdge,
  type Canvas,
  drawArrowhead,
  addBadge,
  drawGhosts,
  drawLines,
  type Growing,
  stepAlong,
} from './hint-shapes.ts';

const BOLD = 0.22;
/** Digits would be taken for the board's own numbers, and capitals for a warp's gates. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** An argument is played in beats: the other choice, each forced step, the failure, and what follows. */
export const beatsOf = (argument: Argument): number =>
  argument.failure ? 3 + forcedCells(argument).length : 1;

/** A cell's centre, or its corner if a number is there. */
function badgePlace(grid: PathGrid, cell: number): Point {
  const { x, y } = centreOf(grid, cell);
  const aside = grid.numbers[cell] ? 0.36 : 0;
  return { x: x + aside, y: y - aside };
}

function drawShading({ batch, palette, topology }: Canvas, { area, stuck }: Failure, shown: number): void {
  for (const cell of stuck === undefined ? area : [stuck])
    cellShape(batch, topology.shape, cell).tint(palette.danger, 0.3 * shown);
}

function drawBarrier({ batch, palette, topology }: Canvas, { barrier }: Failure, shown: number): void {
  const side = topology.shape.grid ? 0.58 : 1;
  for (const span of barrier.flatMap((edge) => spansOf(topology, edge)))
    bar(batch, span, 0.09, (side + 0.09) * shown).tint(palette.danger, shown);
}

function drawFailure(canvas: Canvas, grid: PathGrid, failure: Failure, shown: number): void {
  const { batch, palette, topology } = canvas;
  const { danger } = palette;
  const along = (edges: number[]): Growing[] => edges.map((edge) => [stepAlong(topology, edge), shown]);
  drawGhosts(canvas, along(failure.implied), palette.ink);
  drawLines(canvas, along(failure.traced), 0.075, danger);
  for (const cell of failure.ringed) {
    const { x, y } = centreOf(grid, cell);
    batch.circle(x, y, 0.56).outline(0.15).tint(palette.cell, shown);
    batch.circle(x, y, 0.53).outline(0.09).tint(danger, shown);
  }
  for (const edge of failure.touching) {
    for (const span of spansOf(topology, edge)) bar(batch, span, 0.09, 0.9 * shown).tint(danger);
    badgeEdge(canvas, edge, '!', danger, shown);
  }
  if (failure.stuck !== undefined) addBadge(canvas, badgePlace(grid, failure.stuck), '!', danger, shown);
}

/** A question mark on the other choice. An arrow on each forced line, and a letter on the cell that it leaves. */
function labelGhost(
  canvas: Canvas,
  grid: PathGrid,
  step: ForcedStep,
  letter: string | undefined,
  shown: number,
): void {
  const { ink } = canvas.palette;
  if (letter === undefined) return badgeEdge(canvas, step.edge, '?', ink, shown);
  if (grid.numbers[step.cell]) return badgeEdge(canvas, step.edge, letter, ink, shown);
  drawArrowhead(canvas, step, ink, shown);
  addBadge(canvas, centreOf(grid, step.cell), letter, ink, shown);
}

/** `time` counts beats. `left` holds the edges of the conclusion that the player has still to mark. */
export function drawArgument(
  canvas: Canvas,
  grid: PathGrid,
  argument: Argument,
  { left, time }: { left: Set<number>; time: number },
): void {
  const { focus, supposed, omitted, forced, failure } = argument;
  const { batch, palette } = canvas;
  const steps = forcedCells(argument);
  /** Each beat grows in its first part, and then rests. */
  const shownAt = (beat: number): number => easeOut(clamp((time - beat) * 1.8, 0, 1));
  const orderOf = (step: ForcedStep): number => (supposed.includes(step) ? -1 : steps.indexOf(step.cell));
  const shownOf = (step: ForcedStep): number => shownAt(1 + orderOf(step));
  const [failing, concluding] = [shownAt(1 + steps.length), shownAt(beatsOf(argument) - 1)];
  const ghosts = [...supposed, ...forced];
  const [broken, ...alsoBarred] = failure?.barred ?? [];
  // The line that breaks a rule is the last forced step, or else part of the other choice.
  const brokenOrder = steps.indexOf(broken?.cell);
  const breaking = shownAt(brokenOrder < 0 ? 0 : steps.length);
  const conclusion = argument.conclusion.filter(([edge]) => left.has(edge));
  const lines = conclusion.filter(([, mark]) => mark !== CROSS);
  const taken = new Set([...ghosts.map(({ edge }) => edge), broken?.edge, ...left]);
  const crossOut = (edge: number, shown: number): void => {
    if (shown > 0 && !taken.has(edge)) drawCross(batch, grid, edge, 0.1 * shown, palette.danger);
  };

  if (failure) drawShading(canvas, failure, failing);
  if (failure) drawBarrier(canvas, failure, failing);
  cellShape(batch, grid, focus, 1.06).outline(0.13).tint(palette.cell);
  cellShape(batch, grid, focus, 1.01).outline(0.08).tint(palette.hint);
  if (broken) drawGhosts(canvas, [[broken, breaking]], failing > 0 ? palette.danger : palette.ink);
  drawGhosts(
    canvas,
    ghosts.map((step) => [step, shownOf(step)]),
    palette.ink,
  );
  drawLines(
    canvas,
    lines.map(([edge]) => [{ cell: focus, edge }, concluding]),
    BOLD,
    palette.hint,
  );
  if (failure && failing > 0) drawFailure(canvas, grid, failure, failing);

  for (const step of ghosts) {
    for (const edge of step.barred) crossOut(edge, shownOf(step));
    if (shownOf(step) > 0)
      labelGhost(canvas, grid, step, LETTERS[orderOf(step) % LETTERS.length], shownOf(step));
  }
  if (omitted !== undefined && supposed.length === 0)
    badgeEdge(canvas, omitted, '?', palette.ink, shownAt(0));
  for (const { edge } of alsoBarred) crossOut(edge, failing);
  if (brokenOrder >= 0)
    addBadge(
      canvas,
      badgePlace(grid, broken.cell),
      LETTERS[brokenOrder % LETTERS.length],
      palette.ink,
      breaking,
    );
  if (broken && brokenOrder < 0 && failing === 0) badgeEdge(canvas, broken.edge, '?', palette.ink, breaking);
  if (broken) badgeEdge(canvas, broken.edge, 'cross', palette.danger, failing);
  for (const [edge, mark] of conclusion)
    badgeEdge(canvas, edge, mark === CROSS ? 'cross' : 'tick', palette.hint, concluding);
}

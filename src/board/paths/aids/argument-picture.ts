// An argument at one moment. Nothing leaves the picture, so its last moment tells the whole of it.
import { clamp } from '../../../core/maths.ts';
import type { Argument, Failure, ForcedStep, Step } from '../../../logic/argument.ts';
import { CROSS } from '../../../logic/marks.ts';
import { centreOf } from '../../../logic/shape.ts';
import { easeOut } from '../../../render/easing.ts';
import { cellShape } from '../../view/art/cell-shape.ts';
import { bar, spansOf } from '../art/edges.ts';
import { drawCross } from '../art/marks.ts';
import type { PathGrid } from '../path-grid.ts';
import { badgeEdge, type Canvas, DASHED, drawBadge, drawLines, SOLID, stepAlong } from './hint-shapes.ts';

const GHOST = 0.12;
const BOLD = 0.22;
/** Digits would be taken for the board's own numbers. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A cell's two lines are one step. */
const stepsOf = ({ forced }: Argument): number[] => [...new Set(forced.map(({ cell }) => cell))];

/** An argument is played in beats: the other choice, each forced step, the failure, and what follows. */
export const beatsOf = (argument: Argument): number => (argument.failure ? 3 + stepsOf(argument).length : 1);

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
  const along = (edges: number[]): [Step, number][] =>
    edges.map((edge) => [stepAlong(topology, edge), shown]);
  drawLines(canvas, along(failure.traced), SOLID, 0.08, danger);
  drawLines(canvas, along(failure.implied), DASHED, GHOST, danger);
  for (const cell of failure.ringed) {
    const { x, y } = centreOf(grid, cell);
    batch.circle(x, y, 0.56).outline(0.15).tint(palette.cell, shown);
    batch.circle(x, y, 0.53).outline(0.09).tint(danger, shown);
  }
  for (const edge of failure.touching) {
    for (const span of spansOf(topology, edge)) bar(batch, span, 0.09, 0.9 * shown).tint(danger);
    badgeEdge(canvas, edge, '!', danger, shown);
  }
  if (failure.stuck === undefined) return;
  const { x, y } = centreOf(grid, failure.stuck);
  const aside = grid.numbers[failure.stuck] ? 0.38 : 0;
  drawBadge(canvas, { x: x + aside, y: y - aside }, '!', danger, shown);
}

/** `time` counts beats. `left` holds the edges of the conclusion that the player has still to mark. */
export function drawArgument(
  canvas: Canvas,
  grid: PathGrid,
  argument: Argument,
  { focus, left, time }: { focus: number; left: Set<number>; time: number },
): void {
  const { supposed, omitted, forced, failure } = argument;
  const { batch, palette } = canvas;
  const steps = stepsOf(argument);
  /** Each beat grows in its first part, and then rests. */
  const shownAt = (beat: number): number => easeOut(clamp((time - beat) * 1.8, 0, 1));
  const shownOf = (step: ForcedStep): number =>
    shownAt(supposed.includes(step) ? 0 : 1 + steps.indexOf(step.cell));
  const [failing, concluding] = [shownAt(1 + steps.length), shownAt(beatsOf(argument) - 1)];
  const ghosts = [...supposed, ...forced];
  // With nothing else supposed, the barred line is the other choice.
  const barring = ghosts.length > 0 ? failing : shownAt(0);
  const barred = failure?.barred ?? [];
  const conclusion = argument.conclusion.filter(([edge]) => left.has(edge));
  const lines = conclusion.filter(([, mark]) => mark !== CROSS);

  if (failure) drawShading(canvas, failure, failing);
  if (failure) drawBarrier(canvas, failure, failing);
  cellShape(batch, grid, focus, 1.06).outline(0.13).tint(palette.cell);
  cellShape(batch, grid, focus, 1.01).outline(0.08).tint(palette.hint);
  drawLines(
    canvas,
    ghosts.map((step) => [step, shownOf(step)]),
    DASHED,
    GHOST,
    palette.ink,
  );
  drawLines(
    canvas,
    barred.map((step) => [step, barring]),
    DASHED,
    GHOST,
    palette.danger,
  );
  if (failure && failing > 0) drawFailure(canvas, grid, failure, failing);
  drawLines(
    canvas,
    lines.map(([edge]) => [{ cell: focus, edge }, concluding]),
    SOLID,
    BOLD,
    palette.hint,
  );

  const badged = new Set([...ghosts, ...barred].map(({ edge }) => edge));
  for (const step of ghosts) {
    const shown = shownOf(step);
    for (const edge of step.barred)
      if (!badged.has(edge)) drawCross(batch, grid, edge, 0.08 * shown, palette.danger);
    const sign = supposed.includes(step) ? '?' : LETTERS[steps.indexOf(step.cell) % LETTERS.length];
    badgeEdge(canvas, step.edge, sign, palette.ink, shown);
  }
  if (omitted !== undefined && supposed.length === 0)
    badgeEdge(canvas, omitted, '?', palette.ink, shownAt(0));
  for (const { edge } of barred) {
    if (failing > 0) badgeEdge(canvas, edge, 'cross', palette.danger, failing);
    else badgeEdge(canvas, edge, '?', palette.ink, barring);
  }
  for (const [edge, mark] of conclusion)
    badgeEdge(canvas, edge, mark === CROSS ? 'cross' : 'tick', palette.hint, concluding);
}

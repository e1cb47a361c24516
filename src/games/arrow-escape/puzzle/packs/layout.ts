import { mix } from '../../../../core/maths.ts';
import { pick, shuffle } from '../../../../core/random.ts';
import { cellCount, neighboursOf } from '../../../../logic/grid.ts';
import type { Graded } from '../../../../logic/levels.ts';
import type { PackSpec } from '../../../../logic/pack-levels.ts';
import { fill } from '../fill.ts';
import { laneOf } from '../lanes.ts';
import { Planner } from '../planning/planner.ts';
import { grade } from '../planning/steps.ts';
import type { Puzzle } from '../types.ts';
import { PieceLines, routesInto } from './piece-lines.ts';

export interface LayoutStyle {
  kind: 'mirrors' | 'gates';
  pieces: number;
  /** As in `CutOptions`. */
  tangle: number;
  /** How strongly heads are drawn to lanes with pieces, in layers. */
  bonusPerPiece: number;
}

/** After this many tries, one piece fewer is asked for. */
const TRIES_PER_COUNT = 60;
/** These are ranked by grade, and the challenge picks a rank: one for each difficulty. */
const CANDIDATES = 4;
/** This many more are placed than are asked for, as a share, since some end up on no lane. */
const SPARE = 0.25;

/**
 * A board that is full, and that clears if its gates are ignored. Some lane crosses every piece.
 * Its gates have no symbols yet.
 */
export function layOut(spec: PackSpec, style: LayoutStyle): Puzzle {
  const candidates: Graded<Puzzle>[] = [];
  for (let tries = 0; candidates.length < CANDIDATES; tries++) {
    const pieces = Math.max(1, style.pieces - Math.floor(tries / TRIES_PER_COUNT));
    const puzzle = attempt(spec, { ...style, pieces });
    if (puzzle) candidates.push({ puzzle, grade: grade(new Planner({ ...puzzle, gates: [] }))! });
  }
  return candidates.sort((a, b) => a.grade - b.grade)[Math.round(spec.challenge * (CANDIDATES - 1))].puzzle;
}

function attempt(spec: PackSpec, { kind, pieces, tangle, bonusPerPiece }: LayoutStyle): Puzzle | undefined {
  const { width, height, random, challenge } = spec;
  const cells = scatter(spec, Math.floor(pieces * (1 + SPARE)));
  const mirrors = cells.map((cell) => ({ cell, slant: pick(random, ['/', '\\'] as const) }));
  const boardWith = (kept: number[], arrows: number[][]): Puzzle => ({
    width,
    height,
    arrows,
    ...(kind === 'mirrors'
      ? { mirrors: mirrors.filter(({ cell }) => kept.includes(cell)) }
      : { gates: kept.map((cell) => ({ cell, symbol: 0 })) }),
  });

  const board = boardWith(cells, []);
  const routes = routesInto(board);
  const shape = new Uint8Array(cellCount(board)).map((_, cell) => Number(!cells.includes(cell)));
  const room = shape.length - cells.length;
  const linesOf = (occupied: Uint8Array): PieceLines =>
    new PieceLines(board, routes, occupied, bonusPerPiece);
  const arrows = fill(board, shape, room, { length: mix(4, 4.6, challenge), tangle, linesOf }, random);
  if (arrows.flat().length < room) return undefined;

  const crossed = new Set(arrows.flatMap((arrow) => laneOf(board, arrow)));
  // A cell that is on no lane can join a tail, and block nothing.
  for (const cell of cells.filter((each) => !crossed.has(each))) {
    const beside = arrows.find(([tail]) => neighboursOf(board, cell).includes(tail));
    if (!beside) return undefined;
    beside.unshift(cell);
  }
  const used = cells.filter((cell) => crossed.has(cell));
  return used.length < pieces ? undefined : boardWith(used, arrows);
}

/** Cells in reading order, with no two side by side, and none in a corner. */
function scatter(spec: PackSpec, count: number): number[] {
  const chosen: number[] = [];
  for (const cell of shuffle(spec.random, [...Array(cellCount(spec)).keys()])) {
    if (chosen.length === count) break;
    const around = neighboursOf(spec, cell);
    if (around.length > 2 && !around.some((next) => chosen.includes(next))) chosen.push(cell);
  }
  return chosen.sort((a, b) => a - b);
}

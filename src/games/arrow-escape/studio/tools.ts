import { mdiArrowRightTopBold, mdiGate, mdiKeyVariant, mdiMirrorRectangle } from '@mdi/js';
import type { Stroke, StudioTool } from '../../../board/studio/types.ts';
import { areNeighbours } from '../../../logic/grid.ts';
import { studioMessages as m } from '../messages/studio.ts';
import { headOf, NONE, ownersOf } from '../puzzle/lanes.ts';
import { piecesOf } from '../puzzle/pieces.ts';
import { MOST_KEYS } from '../puzzle/schema.ts';
import { type Puzzle, SYMBOLS } from '../puzzle/types.ts';
import { mapArrows, removeArrowAt, turnArrowAt } from './arrows.ts';
import { symbolPicture } from './draw.ts';

const ownerOf = (puzzle: Puzzle, cell: number): number => ownersOf(puzzle)[cell];

const withoutPieces = (puzzle: Puzzle, cells: number[]): Required<Omit<Puzzle, 'keys'>> => ({
  ...puzzle,
  mirrors: puzzle.mirrors?.filter(({ cell }) => !cells.includes(cell)) ?? [],
  gates: puzzle.gates?.filter(({ cell }) => !cells.includes(cell)) ?? [],
});

/** Starts an arrow on a free cell, or goes on from a head. Going back over it shortens it. */
function drawArrow(puzzle: Puzzle, { cells, previous }: Stroke): Puzzle {
  const owners = ownersOf(puzzle);
  const isFree = (cell: number): boolean => owners[cell] === NONE && !piecesOf(puzzle)[cell];
  const isTap = cells.length === 1;
  const goesOn =
    isTap && isFree(cells[0]) && previous !== undefined && areNeighbours(puzzle, previous, cells[0]);
  const [start, ...rest] = goesOn ? [previous, ...cells] : cells;
  const old = owners[start] === NONE ? undefined : puzzle.arrows[owners[start]];
  if (isTap && old?.[0] === cells[0]) return turnArrowAt(puzzle, start);
  if (old ? headOf(old) !== start : !isFree(start)) return puzzle;
  const body = old ? [...old] : [start];
  for (const cell of rest) {
    if (cell === body.at(-2)) body.pop();
    else if (
      (isFree(cell) || old?.includes(cell)) &&
      !body.includes(cell) &&
      areNeighbours(puzzle, headOf(body), cell)
    )
      body.push(cell);
  }
  if (old) return mapArrows(puzzle, (arrow) => (arrow === old ? body : arrow));
  return body.length > 1 ? { ...puzzle, arrows: [...puzzle.arrows, body] } : puzzle;
}

/** Steps through one slant, the other, and none. */
function placeMirror(puzzle: Puzzle, { cells: [cell] }: Stroke): Puzzle {
  const old = puzzle.mirrors?.find((mirror) => mirror.cell === cell);
  const cleared = withoutPieces(puzzle, [cell]);
  if (ownerOf(puzzle, cell) !== NONE || old?.slant === '\\') return cleared;
  return { ...cleared, mirrors: [...cleared.mirrors, { cell, slant: old ? '\\' : '/' }] };
}

/** Steps through shut, open, and none. */
function placeGate(puzzle: Puzzle, { cells: [cell], variant: symbol }: Stroke): Puzzle {
  const old = puzzle.gates?.find((gate) => gate.cell === cell && gate.symbol === symbol);
  const cleared = withoutPieces(puzzle, [cell]);
  if (ownerOf(puzzle, cell) !== NONE || old?.open) return cleared;
  return { ...cleared, gates: [...cleared.gates, { cell, symbol, ...(old && { open: true }) }] };
}

function toggleKey(puzzle: Puzzle, { cells: [cell], variant: symbol }: Stroke): Puzzle {
  const { keys = [] } = puzzle;
  const arrow = ownerOf(puzzle, cell);
  const others = keys.filter((key) => key.arrow !== arrow);
  const hadIt = keys.some((key) => key.arrow === arrow && key.symbol === symbol);
  const adds = arrow !== NONE && !hadIt && others.length < MOST_KEYS;
  return { ...puzzle, keys: adds ? [...others, { arrow, symbol }] : others };
}

const variants = SYMBOLS.map((symbol, index) => ({
  label: m.symbol({ symbol }),
  picture: symbolPicture(index),
}));

export const tools: StudioTool<Puzzle>[] = [
  { label: m.arrow, help: m.arrowHelp, icon: mdiArrowRightTopBold, apply: drawArrow },
  { label: m.mirror, help: m.mirrorHelp, icon: mdiMirrorRectangle, apply: placeMirror },
  { label: m.gate, help: m.gateHelp, icon: mdiGate, variants, apply: placeGate },
  { label: m.key, help: m.keyHelp, icon: mdiKeyVariant, variants, apply: toggleKey },
];

export const erase = (puzzle: Puzzle, { cells }: Stroke): Puzzle =>
  cells.reduce(removeArrowAt, withoutPieces(puzzle, cells));

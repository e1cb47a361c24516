import type { Gate, Key, Mirror, Puzzle } from './types.ts';

type PiecesByCell = (Mirror | Gate | undefined)[];

const cache = new WeakMap<Puzzle, PiecesByCell>();

/** The mirror or gate on each cell. */
export function piecesOf(puzzle: Puzzle): PiecesByCell {
  let pieces = cache.get(puzzle);
  if (pieces) return pieces;
  cache.set(puzzle, (pieces = []));
  for (const piece of [...(puzzle.mirrors ?? []), ...(puzzle.gates ?? [])]) pieces[piece.cell] = piece;
  return pieces;
}

export const hasPieces = (puzzle: Puzzle): boolean => piecesOf(puzzle).length > 0;

export const keyOn = ({ keys }: Puzzle, index: number): Key | undefined =>
  keys?.find(({ arrow }) => arrow === index);

/** Whether this symbol's keys can shut a gate. Players know such keys as switches, and other gates as locks. */
export const isSwitch = ({ gates = [], keys = [] }: Puzzle, symbol: number): boolean =>
  gates.some((gate) => gate.symbol === symbol && gate.open) ||
  keys.filter((key) => key.symbol === symbol).length > 1;

/** Without switches, no move can spoil a board. */
export const hasSwitches = (puzzle: Puzzle): boolean =>
  puzzle.keys?.some(({ symbol }) => isSwitch(puzzle, symbol)) ?? false;

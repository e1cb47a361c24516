// What a screen reader says of mirrors, gates and keys.
import type { Message } from '../../../../core/catalogue.ts';
import { DIRECTION_NAMES } from '../../../../logic/grid.ts';
import { nameCell } from '../../../../logic/messages/cells.ts';
import { pieceMessages as m } from '../../messages/pieces.ts';
import { headingOf, headOf, isShut, laneOf, type Obstacle } from '../../puzzle/lanes.ts';
import { isSwitch, keyOn, piecesOf } from '../../puzzle/pieces.ts';
import { type Gate, type Mirror, type Puzzle, SYMBOLS } from '../../puzzle/types.ts';

const kindOf = (puzzle: Puzzle, symbol: number): string => (isSwitch(puzzle, symbol) ? 'switch' : 'lock');

/** Adds to an arrow's `plain` description what a sighted player sees along its lane and on its tail. */
export function describeArrow(
  puzzle: Puzzle,
  index: number,
  obstacle: Obstacle | undefined,
  plain: Message,
): Message {
  const cells = puzzle.arrows[index];
  const pieces = laneOf(puzzle, cells).map((cell) => piecesOf(puzzle)[cell]);
  let arrow = plain;
  if (obstacle?.gate) {
    const direction = DIRECTION_NAMES[headingOf(puzzle, cells)];
    const kind = kindOf(puzzle, obstacle.gate.symbol);
    arrow = m.toGate({ number: index + 1, direction, kind, cell: nameCell(puzzle, obstacle.cell) });
  }
  const mirrors = pieces.slice(0, obstacle?.gap).filter((piece) => piece && 'slant' in piece).length;
  if (mirrors > 0) arrow = m.byMirrors({ arrow, mirrors });
  // A plan needs every gate that the arrow will pass, even beyond what blocks it now.
  const gates = pieces
    .filter((piece) => piece !== undefined && 'symbol' in piece)
    .filter(({ symbol }) => isSwitch(puzzle, symbol))
    .map(({ symbol, cell }) => m.gateOnLane({ symbol: SYMBOLS[symbol], cell: nameCell(puzzle, cell) }));
  if (gates.length > 0) arrow = m.throughGates({ arrow, gates });
  const key = keyOn(puzzle, index);
  return key ? m.carrying({ arrow, symbol: SYMBOLS[key.symbol], kind: kindOf(puzzle, key.symbol) }) : arrow;
}

/** Undefined for a lock that has opened, whose cell is as good as empty. */
export function describePiece(puzzle: Puzzle, owners: Int16Array, piece: Mirror | Gate): Message | undefined {
  if ('slant' in piece) return m.mirror({ slant: piece.slant === '/' ? 'rising' : 'falling' });
  const symbol = SYMBOLS[piece.symbol];
  const shut = isShut(puzzle, owners, piece);
  const key = puzzle.keys?.find((each) => each.symbol === piece.symbol);
  if (!key || isSwitch(puzzle, piece.symbol)) return m.gate({ symbol, state: shut ? 'shut' : 'open' });
  const cell = nameCell(puzzle, headOf(puzzle.arrows[key.arrow]));
  return shut ? m.lock({ symbol, number: key.arrow + 1, cell }) : undefined;
}

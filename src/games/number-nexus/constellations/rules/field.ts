import { distance } from '../../../../core/maths.ts';
import { fraction, pick, weighted } from '../../../../core/random.ts';
import { hasMove } from './chain.ts';
import { CELLS, touches } from './grid.ts';
import { levelOf } from './level.ts';
import { type Kind, type Piece, pieceAt, type Position, type State } from './state.ts';

/** For 2, 4 and 8. */
const DEAL_WEIGHTS = [4, 4, 3];

/** How often a new bubble copies a neighbour, and the most that it copies. Without this, large bubbles clog the field. */
const COPYING = { chance: 0.6, highest: 32 };

export function place(state: Position, cell: number, kind: Kind = 'plain', value?: number): Piece {
  const piece = {
    id: state.nextId++,
    value: value ?? 2 << weighted(state, DEAL_WEIGHTS),
    ...CELLS[cell],
    cell,
    kind,
  };
  state.bubbles.push(piece);
  return piece;
}

export function change(state: Position, { id }: Piece, changes: Partial<Piece>): Piece {
  const index = state.bubbles.findIndex((piece) => piece.id === id);
  return (state.bubbles[index] = { ...state.bubbles[index], ...changes });
}

export function remove(state: Position, { id }: Piece): void {
  state.bubbles = state.bubbles.filter((piece) => piece.id !== id);
}

export function fill(state: State): void {
  for (const cell of levelOf(state).open) {
    if (pieceAt(state, cell)) continue;
    const models = state.bubbles.filter(
      (piece) => piece.kind === 'plain' && piece.value <= COPYING.highest && touches(piece, CELLS[cell]),
    );
    const copies = models.length > 0 && fraction(state) < COPYING.chance;
    place(state, cell, 'plain', copies ? pick(state, models).value : undefined);
  }
}

/** The lowest plain bubble beside any of `others`. */
export const lowestBeside = ({ bubbles }: Position, others: Piece[]): Piece | undefined =>
  bubbles
    .filter((piece) => piece.kind === 'plain' && others.some((other) => touches(piece, other)))
    .sort((a, b) => a.value - b.value || a.cell - b.cell)[0];

/** Where nothing can merge, turns a bubble wild, and returns it. */
export function unblock(state: Position): Piece | undefined {
  if (hasMove(state)) return undefined;
  const numbered = state.bubbles.filter(({ kind }) => kind === 'plain' || kind === 'anchored');
  const lowest = lowestBeside(state, numbered);
  return lowest && change(state, lowest, { kind: 'wild' });
}

const canFall = ({ kind }: Piece): boolean => kind === 'plain' || kind === 'wild' || kind === 'comet';

/** Fills the gap nearest a well from a step further out: with a comet, or else the piece most in line. */
export function fallOnce(state: State): boolean {
  const { open, depths, wells } = levelOf(state);
  const gaps = open.filter((cell) => !pieceAt(state, cell)).sort((a, b) => depths[a] - depths[b]);
  const height = (piece: Piece): number =>
    piece.kind === 'comet'
      ? Number.MAX_VALUE
      : Math.min(...wells.map((well) => distance(piece, CELLS[well])));
  for (const cell of gaps) {
    const [faller] = state.bubbles
      .filter((piece) => canFall(piece) && depths[piece.cell] > depths[cell] && touches(piece, CELLS[cell]))
      .sort((a, b) => height(b) - height(a));
    if (!faller) continue;
    change(state, faller, { cell, ...CELLS[cell] });
    return true;
  }
  return false;
}

import type { Message } from '../../core/catalogue.ts';
import type { DrawPuzzle } from '../../logic/picture/picture.ts';
import type { Shape } from '../../logic/shape.ts';
import { pathPackMessages } from '../messages/path-packs.ts';
import { printMessages } from '../messages/print.ts';

/** What a logic game supplies for a printed sheet. */
export interface Printable<Puzzle> {
  draw: DrawPuzzle<Puzzle>;
  /** What a reader must know to solve this board with a pencil. */
  rulesOf: (puzzle: Puzzle) => Message[];
  /** In millimetres: the smallest cell that leaves room for a pencil. */
  smallestCell: number;
}

/** What a board's shape adds to the rules of a path game. */
export const rulesOfShape = ({ bridges, wrap, grid }: Shape): Message[] => [
  ...(bridges?.length ? [pathPackMessages.bridges] : []),
  ...(wrap ? [printMessages.warps] : []),
  ...(grid ? [pathPackMessages.hexes] : []),
];

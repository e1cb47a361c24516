import type { Point } from '../../../../core/maths.ts';
import type { Random } from '../../../../core/random.ts';
import type { Bubble, ChainCue, Merge, MergeInput } from '../../rules/state.ts';

export const KINDS = [
  'plain',
  /** Cannot be linked or pulled, until a merge lands beside it. */
  'frozen',
  /** Takes one merge to become `frozen`. */
  'deepFrozen',
  /** Links as any value. */
  'wild',
  /** Links and cascades like a plain bubble, but is never used up, and never moves. */
  'anchored',
  /** Never merges. It has to fall into a well. */
  'comet',
  /** Spreads after each merge that clears none of it. */
  'dark',
] as const;
export type Kind = (typeof KINDS)[number];

/** What is in a cell. A change replaces the object, so events and the undo keep it as it was. */
export interface Piece extends Readonly<Bubble> {
  readonly cell: number;
  /** The `value` of a wild bubble, a comet or dark matter means nothing. */
  readonly kind: Kind;
}

/** All that an undo takes back. */
export interface Position extends Random {
  bubbles: Piece[];
  nextId: number;
  /** The cells whose stars are lit. */
  lit: number[];
  score: number;
  moves: number;
  combo: number;
  bestCombo: number;
  highest: number;
}

export interface State extends Position {
  level: number;
  /** The position before the last merge, while that can be undone. */
  previous: Position | null;
  undoUsed: boolean;
}

export type Input = MergeInput | { type: 'undo' };

export interface ChartMerge extends Merge<Piece> {
  /** The anchored bubbles that took part. The stages leave them out, as they are not swallowed. */
  anchors: Piece[];
}

export interface PieceEvent {
  type: 'light' | 'crack' | 'banish' | 'spread' | 'wild';
  /** As the event leaves it. */
  bubble: Piece;
  stages: number;
}

export type ChartEvent =
  | ChartMerge
  // Each of these follows a merge. `stages` is that merge's count, by which sounds wait for the picture.
  | PieceEvent
  | { type: 'deliver'; bubble: Piece; well: Point; stages: number }
  /** The move is over: the field has fallen and been filled. */
  | { type: 'settle'; fell: boolean; stages: number }
  | { type: 'win'; bonus: number; stages: number }
  | { type: 'lose'; stages: number }
  | { type: 'undo' }
  | ChainCue
  /** A cue: the player has pressed something that cannot be linked. */
  | { type: 'refuse'; bubble: Piece };

export type Emit = (event: ChartEvent) => void;

export const isIced = ({ kind }: Piece): boolean => kind === 'frozen' || kind === 'deepFrozen';

export const isLinkable = ({ kind }: Piece): boolean =>
  kind === 'plain' || kind === 'wild' || kind === 'anchored';

export const pieceAt = ({ bubbles }: Position, cell: number): Piece | undefined =>
  bubbles.find((bubble) => bubble.cell === cell);

/** The view settles the field this long after a merge's last stage has landed. Sounds wait as long. */
export const SETTLE_SECONDS = 0.25;

import { previewMerge } from '../../rules/merge.ts';
import { touches } from './grid.ts';
import { type ChartMerge, isLinkable, type Piece, type Position } from './state.ts';

/** A chain this long doubles twice. */
export const LONG_CHAIN = 4;
/** A chain this long leaves a wild bubble where it began. */
export const WILD_CHAIN = 5;

const isAnchored = ({ kind }: Piece): boolean => kind === 'anchored';

/** Undefined while it holds only wild bubbles. */
export const valueOfChain = (chain: readonly Piece[]): number | undefined =>
  chain.find(({ kind }) => kind !== 'wild')?.value;

export function canExtend(chain: readonly Piece[], next: Piece): boolean {
  if (!isLinkable(next) || chain.includes(next)) return false;
  if (chain.length > 0 && !touches(chain[chain.length - 1], next)) return false;
  return next.kind === 'wild' || next.value === (valueOfChain(chain) ?? next.value);
}

/** It has a value, and somewhere to land. */
export const canMerge = (chain: readonly Piece[]): boolean =>
  chain.length > 1 && valueOfChain(chain) !== undefined && !chain.every(isAnchored);

export const isChain = (chain: readonly (Piece | undefined)[]): chain is Piece[] =>
  chain.every((piece, index) => piece && canExtend(chain.slice(0, index) as Piece[], piece)) &&
  canMerge(chain as Piece[]);

export const canPair = (a: Piece, b: Piece): boolean =>
  isLinkable(a) && canExtend([a], b) && canMerge([a, b]);

export const hasMove = ({ bubbles }: Position): boolean =>
  bubbles.some((a) => bubbles.some((b) => canPair(a, b)));

/** What merging `chain` would do. It lands on the last bubble that is not anchored. */
export function previewChain({ bubbles, combo }: Position, chain: readonly Piece[]): ChartMerge {
  const end = chain.findLast((piece) => !isAnchored(piece))!;
  const pullable = bubbles.filter((piece) => piece !== end && (piece.kind === 'plain' || isAnchored(piece)));
  const merge = previewMerge({ bubbles: pullable, combo }, [
    ...chain.filter((piece) => piece !== end),
    { ...end, value: valueOfChain(chain)! * (chain.length >= LONG_CHAIN ? 2 : 1) },
  ]);
  return {
    ...merge,
    anchors: merge.stages.flatMap(({ absorbed }) => absorbed.filter(isAnchored)),
    stages: merge.stages.map((stage) => ({
      ...stage,
      absorbed: stage.absorbed.filter((piece) => !isAnchored(piece)),
    })),
  };
}

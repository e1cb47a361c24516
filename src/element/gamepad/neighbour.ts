import type { Point } from '../../core/maths.ts';

export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;
type Span = [start: number, end: number];

/** A step to the side counts as this many ahead. */
const SIDE_COST = 2;
/** Of several in line, the one nearest the middle wins. */
const OFF_CENTRE_COST = 0.02;

const middle = ([start, end]: Span): number => (start + end) / 2;

/** The box as seen when facing along `step`. */
function spansOf({ left, right, top, bottom }: Box, step: Point): [along: Span, across: Span] {
  const [start, end] = step.x ? [left, right] : [top, bottom];
  return [step.x + step.y > 0 ? [start, end] : [-end, -start], step.x ? [top, bottom] : [left, right]];
}

/** Infinite for a box that does not lie that way. */
function costOf(from: Box, to: Box, step: Point): number {
  const [[fromAlong, fromAcross], [along, across]] = [spansOf(from, step), spansOf(to, step)];
  if (along[0] < middle(fromAlong) || middle(along) < fromAlong[1]) return Infinity;
  const ahead = Math.max(0, along[0] - fromAlong[1]);
  const aside = Math.max(0, across[0] - fromAcross[1] + 1, fromAcross[0] - across[1] + 1);
  // Up and down reach every row, so left and right need not jump far between them.
  if (step.x && aside > ahead) return Infinity;
  // Nor may up and down skip a row because its controls are off to one side.
  const sideways = step.x
    ? aside * SIDE_COST
    : Math.min(aside * SIDE_COST, (along[1] - along[0]) / 2 + aside / 50);
  return ahead + sideways + Math.abs(middle(across) - middle(fromAcross)) * OFF_CENTRE_COST;
}

/** The item that a step from `from` most plausibly means. */
export function neighbourOf<Item>(
  from: Box,
  step: Point,
  items: Item[],
  boxOf: (item: Item) => Box,
): Item | undefined {
  const costs = items.map((item) => costOf(from, boxOf(item), step));
  const least = Math.min(...costs);
  return least < Infinity ? items[costs.indexOf(least)] : undefined;
}

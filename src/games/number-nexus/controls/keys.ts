import type { Point } from '../../../core/maths.ts';
import { DIRECTIONS } from '../../../element/directions.ts';
import type { ChainContext, ChainSelection } from './chain-selection.ts';
import type { Layout } from '../view/layout.ts';
import { AREA, type Bubble } from '../rules/state.ts';

const CENTRE = { x: AREA.width / 2, y: AREA.height / 2 };

/** The bubble that a step from `from` most plausibly means: near, and not far to the side. */
function neighbour(bubbles: Bubble[], from: Point, step: Point): Bubble | undefined {
  const ahead = ({ x, y }: Point): number => (x - from.x) * step.x + (y - from.y) * step.y;
  const aside = ({ x, y }: Point): number => Math.abs((x - from.x) * step.y - (y - from.y) * step.x);
  const cost = (bubble: Bubble): number => ahead(bubble) + 2 * aside(bubble);
  return bubbles.filter((bubble) => ahead(bubble) > 0).sort((a, b) => cost(a) - cost(b))[0];
}

/** Visits every bubble in order of value, for those who cannot see where they are. */
function nextByValue(bubbles: Bubble[], from: Bubble | undefined): Bubble {
  const order = bubbles.toSorted((a, b) => a.value - b.value);
  return order[(order.findIndex((bubble) => bubble === from) + 1) % order.length];
}

function moveCursor(context: ChainContext, selection: ChainSelection, bubble: Bubble | undefined): void {
  if (!bubble) return;
  selection.focus = bubble;
  context.announce(selection.describe(bubble));
  context.refresh();
}

/** Returns whether the key is one of the game's. */
export function pressKey(
  { code, repeat }: KeyboardEvent,
  context: ChainContext,
  selection: ChainSelection,
  layout: Layout,
): boolean {
  const { focus, last } = selection;
  // Once a chain is begun only what can join it matters, so the cursor skips the rest.
  const bubbles = context.state.bubbles.filter(
    (bubble) => !last || selection.chain.includes(bubble) || selection.accepts(bubble),
  );
  const direction = DIRECTIONS[code];
  const useTool = selection.toolFor(code);

  if (direction) {
    const next = neighbour(bubbles, focus ?? CENTRE, layout.orient(direction));
    moveCursor(context, selection, next ?? focus ?? bubbles[0]);
  } else if (code === 'KeyN') {
    moveCursor(context, selection, nextByValue(bubbles, focus));
  } else if (code === 'Space' || code === 'Enter') {
    if (!focus) moveCursor(context, selection, nextByValue(bubbles, focus));
    else if (!repeat) selection.pick(focus);
  } else if (useTool) {
    if (!repeat) useTool();
  } else if (code === 'Escape' && selection.isActive) {
    selection.cancel();
  } else {
    return false;
  }
  return true;
}

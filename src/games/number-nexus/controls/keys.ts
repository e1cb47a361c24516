import type { Point } from '../../../core/maths.ts';
import { DIRECTIONS } from '../../../element/directions.ts';
import type { Hand, NexusContext } from './hand.ts';
import type { Layout } from '../view/layout.ts';
import { AREA, type Bubble, POWER_UPS } from '../rules/state.ts';

const CENTRE = { x: AREA.width / 2, y: AREA.height / 2 };

/** The bubble that a step from `from` most plausibly means: near, and not far to the side. */
function neighbour(bubbles: Bubble[], from: Point, step: Point): Bubble | undefined {
  const ahead = ({ x, y }: Point): number => (x - from.x) * step.x + (y - from.y) * step.y;
  const aside = ({ x, y }: Point): number => Math.abs((x - from.x) * step.y - (y - from.y) * step.x);
  const cost = (bubble: Bubble): number => ahead(bubble) + 2 * aside(bubble);
  return bubbles.filter((bubble) => ahead(bubble) > 0).sort((a, b) => cost(a) - cost(b))[0];
}

/** Visits every bubble in order of value, for those who cannot see where they are. */
function successor(bubbles: Bubble[], from: Bubble | undefined): Bubble {
  const order = bubbles.toSorted((a, b) => a.value - b.value);
  return order[(order.findIndex((bubble) => bubble === from) + 1) % order.length];
}

function moveCursor(context: NexusContext, hand: Hand, bubble: Bubble | undefined): void {
  if (!bubble) return;
  hand.focus = bubble;
  const count = context.state.bubbles.filter(({ value }) => value === bubble.value).length;
  context.announce(`${bubble.value}, ${hand.chain.includes(bubble) ? 'linked' : `${count} on the board`}`);
  context.refresh();
}

/** Returns whether the key is one of the game's. */
export function pressKey(
  { code, repeat }: KeyboardEvent,
  context: NexusContext,
  hand: Hand,
  layout: Layout,
): boolean {
  const { focus, last } = hand;
  // Once a chain is begun only its equals matter, so the cursor skips the rest.
  const bubbles = context.state.bubbles.filter(({ value }) => !last || value === last.value);
  const direction = DIRECTIONS[code];
  const powerUp = POWER_UPS.find((_, index) => code === `Digit${index + 1}`);

  if (direction) {
    moveCursor(
      context,
      hand,
      neighbour(bubbles, focus ?? CENTRE, layout.turn(direction)) ?? focus ?? bubbles[0],
    );
  } else if (code === 'KeyN') {
    moveCursor(context, hand, successor(bubbles, focus));
  } else if (code === 'Space' || code === 'Enter') {
    if (!focus) moveCursor(context, hand, successor(bubbles, focus));
    else if (!repeat) hand.pick(focus);
  } else if (powerUp) {
    if (!repeat) hand.use(powerUp);
  } else if (code === 'Escape' && (last || hand.removing)) {
    hand.drop();
  } else {
    return false;
  }
  return true;
}

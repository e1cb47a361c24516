import { cos, distance, type Point, sin, TAU } from '../../../core/maths.ts';
import { range, weighted } from '../../../core/random.ts';
import { separateBubbles } from './drift.ts';
import { AREA, type Bubble, type Emit, FEWEST_BUBBLES, type State } from './state.ts';

const EDGE = 70;
const SPAWN_CLEARANCE = 140;
const MOST_TRIES = 40;
/** From the lowest value that spawns to the highest. */
const SPAWN_WEIGHTS = [5, 4, 3, 1];
/** The lowest value that spawns is about the square root of the score, divided by this. */
const GROWTH = 36;

export const hasMerge = ({ bubbles }: State): boolean =>
  new Set(bubbles.map((bubble) => bubble.value)).size < bubbles.length;

/** The values that may spawn at a score, lowest first. */
export function spawnTable(score: number): number[] {
  let lowest = 2;
  while (2 * lowest * GROWTH <= Math.sqrt(score)) lowest *= 2;
  const kinds = score < 100 ? 2 : score < 500 ? 3 : 4;
  return [lowest, 2 * lowest, 4 * lowest, 8 * lowest].slice(0, kinds);
}

/** Adds a bubble somewhere with room for it. */
export function place(state: State, value: number): Bubble {
  const angle = range(state, 0, TAU);
  const { x, y } = freeSpot(state);
  const bubble = { id: state.nextId++, value, x, y, headingX: cos(angle), headingY: sin(angle) };
  state.bubbles.push(bubble);
  separateBubbles(state.bubbles);
  return bubble;
}

export function spawn(state: State, emit: Emit): void {
  state.waited = 0;
  emit({ type: 'spawn', bubble: place(state, nextValue(state)) });
}

/** Spawns at once where waiting would leave too few bubbles, or nothing to merge. */
export function replenish(state: State, emit: Emit): void {
  while (state.bubbles.length < FEWEST_BUBBLES || !hasMerge(state)) spawn(state, emit);
}

function nextValue(state: State): number {
  const values = state.bubbles.map((bubble) => bubble.value);
  const lowest = Math.min(...values);
  const table = spawnTable(state.score);
  // A lone bubble below every value that spawns could never merge, so it gets an equal.
  const stranded = lowest < table[0] && values.indexOf(lowest) === values.lastIndexOf(lowest);
  const lastChance = values.length >= FEWEST_BUBBLES - 1 && !hasMerge(state);
  if (stranded || lastChance) return lowest;
  return table[weighted(state, SPAWN_WEIGHTS.slice(0, table.length))];
}

function freeSpot(state: State): Point {
  for (let tries = 1; ; tries++) {
    const spot = { x: range(state, EDGE, AREA.width - EDGE), y: range(state, EDGE, AREA.height - EDGE) };
    if (tries === MOST_TRIES || state.bubbles.every((bubble) => distance(bubble, spot) >= SPAWN_CLEARANCE))
      return spot;
  }
}

import { boxCellOf } from '../../../../../logic/shape.ts';
import { reverse } from '../../../../../logic/tiling.ts';
import { NONE, Topology } from '../../../../../logic/topology.ts';
import type { Puzzle, Solution } from '../../types.ts';
import type { Budget, Lister } from '../listing.ts';
import { Links } from './links.ts';
import { sweepOrder } from './order.ts';
import { Propagation } from './propagation.ts';
import { EMPTY, lowestBit, USING } from './shapes.ts';

/** Searches a board of any shape. */
export function graphLister(puzzle: Puzzle): Lister {
  const topology = new Topology(puzzle);
  const links = new Links(topology);
  const order = sweepOrder(links, puzzle);
  return ({ assumes, fill, kept = [], budget, enough }) => {
    const state = new Propagation(links, order, assumes);
    const keep = (edge: number): boolean =>
      state.assume(topology.cellsOfEdge(edge)[0], USING[topology.directionOfEdge(edge)]);
    return (
      !state.start(puzzle.pairs, fill) ||
      !kept.every((run) => topology.edgesAlong(run).every(keep)) ||
      search(state, order, budget, () => enough(readPaths(state, puzzle)))
    );
  };
}

function search(state: Propagation, order: number[], budget: Budget, enough: () => boolean): boolean {
  const { shapes } = state;
  const isSettled = (cell: number): boolean =>
    !state.hasChoice(cell) && !(state.taut && startsDetour(state, cell));
  // Three numbers for each: the place in the order, the shape that its cell took, and the checkpoint before.
  const choices: number[] = [];
  for (let at = 0; ;) {
    while (at < order.length && isSettled(order[at])) at++;
    if (at === order.length) {
      if (enough()) return true;
    } else if (state.hasChoice(order[at])) {
      if (--budget.steps < 0) return false;
      const shape = shapes[order[at]] & -shapes[order[at]];
      choices.push(at, shape, state.checkpoint());
      if (state.assume(order[at], shape)) continue;
    }
    for (;;) {
      if (choices.length === 0) return true;
      state.rewind(choices.pop()!);
      const shape = choices.pop()!;
      at = choices.pop()!;
      if (state.assume(order[at], ~shape)) break;
    }
  }
}

/** Whether the path turns here into a dip with nothing inside it, which a taut path would cut straight across. */
function startsDetour(state: Propagation, cell: number): boolean {
  const lines = state.linesAt(cell);
  if (!(lines & (lines - 1))) return false;
  const a = lowestBit(lines);
  const b = lowestBit(lines & (lines - 1));
  return b !== reverse(a) && (turnsBack(state, cell, a, b) || turnsBack(state, cell, b, a));
}

/** Follows the path straight `along`, beside empty cells on one `side`, to see if it turns in among them. */
function turnsBack(state: Propagation, cell: number, side: number, along: number): boolean {
  const { links, shapes } = state;
  for (let inner = links.step(cell, side); ;) {
    cell = links.step(cell, along);
    inner = links.step(inner, along);
    const onward = state.linesAt(cell) & ~(1 << reverse(along));
    if (inner === NONE || !onward) return false;
    const next = links.step(cell, lowestBit(onward));
    if (next === inner) return true;
    if (shapes[inner] !== EMPTY) return false;
    if (onward !== 1 << along) return next === links.step(inner, along);
  }
}

function readPaths(state: Propagation, puzzle: Puzzle): Solution {
  return puzzle.pairs.map(([from, to]) => {
    const path = [from];
    for (let cell = from, back = 0; cell !== to;) {
      const direction = lowestBit(state.linesAt(cell) & ~back);
      cell = state.links.step(cell, direction);
      back = 1 << reverse(direction);
      path.push(boxCellOf(puzzle, cell));
    }
    return path;
  });
}

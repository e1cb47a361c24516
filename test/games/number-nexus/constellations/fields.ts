import { CELLS } from '../../../../src/games/number-nexus/constellations/rules/grid.ts';
import { levelOf } from '../../../../src/games/number-nexus/constellations/rules/level.ts';
import { beginLevel } from './lines.ts';

/**
 * A run of a level in which `pieces` gives some cells as `value` or `[kind, value]`. The rest hold 1024s, which take no
 * part. Each id is its cell. The cells count along the rows:
 *
 *      0   1   2   3
 *        4   5   6
 *      7   8   9  10
 *       11  12  13
 *     14  15  16  17
 *       18  19  20
 *     21  22  23  24
 */
export function fieldOf(level: number, pieces) {
  const run = beginLevel(level);
  const { state } = run;
  state.bubbles = state.bubbles.map(({ cell }) => {
    const [kind, value = 2] = Array.isArray(pieces[cell]) ? pieces[cell] : ['plain', pieces[cell] ?? 1024];
    return { id: cell, value, ...CELLS[cell], cell, kind };
  });
  // A 1024 would light the star under it.
  for (const cell of levelOf(state)
    .stars.map((star) => star.cell)
    .filter((cell) => !(cell in pieces)))
    state.bubbles.find(({ id }) => id === cell).value = 2;
  state.nextId = 100;
  const events = [];
  run.listen((event) => events.push(event));
  const at = (cell: number) => state.bubbles.find((piece) => piece.cell === cell);
  const merge = (...chain: number[]) => run.play({ type: 'merge', chain });
  return { run, state, events, at, merge };
}

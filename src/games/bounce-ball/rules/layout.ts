import { below, pick } from '../../../core/random.ts';
import { addBall, TOUCH, within } from './cluster.ts';
import { AREA, type Ball, DIAMETER, RADIUS, type State } from './state.ts';

export const COLUMNS = AREA.width / DIAMETER;
export const ROW_HEIGHT = Math.sqrt(3) * RADIUS;
/** Stands for a value that `assignValues` has yet to choose. */
export const BLANK = 0;

/**
 * Lays out a row of the honeycomb; an odd row is indented and one shorter. A digit is that power of
 * two, `o` a blank ball, `S` and `H` a solid square and hexagon, `s` and `h` breakable ones.
 */
export function layRow(state: State, cells: string, odd: number, y: number, toughness: number): void {
  for (let column = 0; column < COLUMNS - odd; column++) {
    const cell = cells.charAt(column);
    const x = RADIUS * (1 + odd) + DIAMETER * column;
    if (/[o\d]/.test(cell)) addBall(state, x, y, cell === 'o' ? BLANK : 1 << Number(cell));
    else if (/[sh]/i.test(cell)) {
      const shape = /s/i.test(cell) ? 'square' : 'hexagon';
      state.obstacles.push({ id: state.nextId++, x, y, shape, hits: /[sh]/.test(cell) ? toughness : 0 });
    }
  }
}

export function layRows(state: State, rows: string[], toughness: number): void {
  rows.forEach((cells, row) => layRow(state, cells, row % 2, RADIUS + row * ROW_HEIGHT, toughness));
}

/** The whole of a row, from its left half. An odd row's halves share the middle cell. */
export function mirror(half: string, row: number): string {
  const left = half.padEnd(COLUMNS / 2, '.');
  const right = left.split('').toReversed().join('');
  return left + right.slice(row % 2);
}

/**
 * Gives each blank ball one of `kinds` values up to `highest`, from the bottom up. No two that touch are
 * equal. A ball copies its mirror image, or doubles a neighbour, which sets up cascades.
 */
export function assignValues(state: State, highest: number, kinds: number): void {
  const palette = Array.from({ length: kinds }, (_, i) => highest >> i).filter((value) => value > 1);
  for (let i = state.balls.length - 1; i >= 0; i--) {
    const ball = state.balls[i];
    if (ball.value !== BLANK) continue;
    const valuesAt = (test: (other: Ball) => boolean): number[] =>
      state.balls.filter(test).map(({ value }) => value);
    const taken = valuesAt((other) => within(ball, other, TOUCH + 4));
    const free = palette.filter((value) => !taken.includes(value));
    const image = valuesAt(({ x, y }) => y === ball.y && x === AREA.width - ball.x);
    const choices = [
      free.filter((value) => image.includes(value)),
      free.filter((value) => taken.includes(value / 2) && below(state, 4) > 0),
      free.slice(-2),
    ];
    ball.value = pick(state, choices.find((values) => values.length > 0) ?? palette);
  }
}

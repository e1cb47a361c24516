import * as v from 'valibot';
import { list, type Schema, wholeNumber } from '../../../../core/schemas.ts';
import { HIGHEST_COMBO } from '../../rules/merge.ts';
import { bubbleFields, count, hasUniqueIds, value } from '../../rules/schemas.ts';
import { CELLS } from './grid.ts';
import { type Level, levelOf } from './level.ts';
import { LEVELS } from './levels.ts';
import { type Input, KINDS, pieceAt, type Position, type State } from './state.ts';

const cell = wholeNumber(0, CELLS.length - 1);
const combo = wholeNumber(1, HIGHEST_COMBO);

const positionFields = {
  random: wholeNumber(-0x8000_0000, 0x7fff_ffff),
  bubbles: list(v.object({ ...bubbleFields, cell, kind: v.picklist(KINDS) }), CELLS.length),
  nextId: count,
  lit: list(cell, CELLS.length),
  score: count,
  moves: count,
  combo,
  bestCombo: combo,
  highest: value,
};

const shape: Schema<State> = v.object({
  ...positionFields,
  level: wholeNumber(1, LEVELS.length),
  previous: v.nullable(v.object(positionFields)),
  undoUsed: v.boolean(),
});

const fillsField = (position: Position, { open }: Level): boolean =>
  position.bubbles.length === open.length &&
  open.every((at) => {
    const piece = pieceAt(position, at);
    return piece?.x === CELLS[at].x && piece.y === CELLS[at].y;
  });

const lightsOnlyStars = ({ lit }: Position, { stars }: Level): boolean =>
  stars.filter((star) => lit.includes(star.cell)).length === lit.length;

/** Checks the position in play, and the one that an undo would bring back. */
const checkPositions = (
  test: (position: Position, level: Level) => boolean,
  message: string,
): v.CheckAction<State, string> =>
  v.check((state) => test(state, levelOf(state)) && test(state.previous ?? state, levelOf(state)), message);

export const stateSchema: Schema<State> = v.pipe(
  shape,
  checkPositions(hasUniqueIds, 'Each bubble needs its own id, below nextId'),
  checkPositions(fillsField, 'Each cell of the level needs one bubble'),
  checkPositions(lightsOnlyStars, 'Only the stars of the level can be lit'),
  checkPositions(({ moves }, level) => moves <= level.moves, 'More moves than the level allows'),
);

export const inputSchema: Schema<Input> = v.union([
  v.strictObject({ type: v.literal('merge'), chain: list(count, CELLS.length) }),
  v.strictObject({ type: v.literal('undo') }),
]);

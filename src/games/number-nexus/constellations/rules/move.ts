import { previewChain, WILD_CHAIN } from './chain.ts';
import { change, fallOnce, fill, lowestBeside, place, remove, unblock } from './field.ts';
import { isWon, movesLeft, outcomeOf, SPARE_MOVE_POINTS } from './goals.ts';
import { CELLS, touches } from './grid.ts';
import { levelOf } from './level.ts';
import { type Emit, isIced, type Piece, pieceAt, type State } from './state.ts';

/** One merge, and all that follows from it, in the order that the player sees it. */
export function playChain(state: State, chain: readonly Piece[], emit: Emit): void {
  const merge = previewChain(state, chain);
  const stages = merge.stages.length;
  for (const piece of merge.stages.flatMap(({ absorbed }) => absorbed)) remove(state, piece);
  const landed = change(state, merge.bubble, { kind: 'plain', value: merge.value });
  state.moves++;
  state.score += merge.points;
  state.combo = merge.combo;
  state.bestCombo = Math.max(state.bestCombo, merge.combo);
  state.highest = Math.max(state.highest, merge.value);
  emit(merge);

  const banished = strikeNeighbours(state, landed, stages, emit);
  if (levelOf(state).makesWilds && chain.length >= WILD_CHAIN) {
    const start = chain.find(({ cell }) => !pieceAt(state, cell));
    if (start) emit({ type: 'wild', bubble: place(state, start.cell, 'wild'), stages });
  }
  lightStars(state, stages, emit);
  const fell = fall(state, stages, emit);
  fill(state);
  if (!banished) spreadDark(state, landed, stages, emit);
  const wild = unblock(state);
  if (wild) emit({ type: 'wild', bubble: wild, stages });
  emit({ type: 'settle', fell, stages });

  if (isWon(state)) {
    const bonus = movesLeft(state) * SPARE_MOVE_POINTS;
    state.score += bonus;
    emit({ type: 'win', bonus, stages });
  } else if (outcomeOf(state)) emit({ type: 'lose', stages });
}

/** The ice and dark matter that a merge landing on `end` would strike. */
export const struckBy = ({ bubbles }: State, end: Piece): Piece[] =>
  bubbles.filter((piece) => (isIced(piece) || piece.kind === 'dark') && touches(piece, end));

/** Returns whether any dark matter went. */
function strikeNeighbours(state: State, landed: Piece, stages: number, emit: Emit): boolean {
  const struck = struckBy(state, landed);
  for (const piece of struck) {
    if (isIced(piece)) {
      const kind = piece.kind === 'deepFrozen' ? 'frozen' : 'plain';
      emit({ type: 'crack', bubble: change(state, piece, { kind }), stages });
    } else {
      remove(state, piece);
      emit({ type: 'banish', bubble: piece, stages });
    }
  }
  return !struck.every(isIced);
}

/** A star takes the bubble that lights it. */
function lightStars(state: State, stages: number, emit: Emit): void {
  for (const { cell, value } of levelOf(state).stars) {
    const bubble = pieceAt(state, cell);
    if (bubble?.kind !== 'plain' || bubble.value < value || state.lit.includes(cell)) continue;
    state.lit = [...state.lit, cell];
    remove(state, bubble);
    emit({ type: 'light', bubble, stages });
  }
}

/** Lets pieces fall toward the wells, lighting the stars that they pass. Returns whether any did. */
function fall(state: State, stages: number, emit: Emit): boolean {
  const { wells, depths } = levelOf(state);
  let fell = false;
  while (wells.length > 0 && fallOnce(state)) {
    fell = true;
    lightStars(state, stages, emit);
    for (const bubble of state.bubbles.filter(({ kind, cell }) => kind === 'comet' && depths[cell] === 1)) {
      remove(state, bubble);
      emit({
        type: 'deliver',
        bubble,
        well: wells.map((cell) => CELLS[cell]).find((well) => touches(well, bubble))!,
        stages,
      });
    }
  }
  return fell;
}

/** It takes the lowest bubble beside it, but never the one just made. */
function spreadDark(state: State, landed: Piece, stages: number, emit: Emit): void {
  const bubbles = state.bubbles.filter(({ id }) => id !== landed.id);
  const taken = lowestBeside(
    { ...state, bubbles },
    bubbles.filter(({ kind }) => kind === 'dark'),
  );
  if (taken) emit({ type: 'spread', bubble: change(state, taken, { kind: 'dark' }), stages });
}

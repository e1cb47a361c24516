import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { below, range } from '../../../core/random.ts';
import { separateBubbles } from './drift.ts';
import { replenish } from './spawn.ts';
import {
  AREA,
  bubbleById,
  type Emit,
  type Input,
  MOST_CHARGES,
  POWER_UPS,
  type PowerUp,
  type State,
} from './state.ts';

export const FREEZE_TICKS = 10 * TICKS_PER_SECOND;

const COLUMNS = 3;
const SPACING = 138;
const JITTER = 9;

export function grant(state: State, name: string): boolean {
  const powerUp = POWER_UPS.find((known) => known === name);
  if (!powerUp || state.charges[powerUp] === MOST_CHARGES) return false;
  state.charges[powerUp]++;
  return true;
}

export function usePowerUp(state: State, input: Extract<Input, { type: PowerUp }>, emit: Emit): boolean {
  if (state.charges[input.type] === 0) return false;
  switch (input.type) {
    case 'freeze':
      if (state.frozen > 0) return false;
      state.frozen = FREEZE_TICKS;
      emit({ type: 'freeze' });
      break;
    case 'remove': {
      const bubble = bubbleById(state, input.id);
      if (!bubble) return false;
      state.bubbles.splice(state.bubbles.indexOf(bubble), 1);
      emit({ type: 'remove', bubble });
      replenish(state, emit);
      break;
    }
    case 'shuffle':
      regroup(state);
      emit({ type: 'shuffle' });
  }
  state.charges[input.type]--;
  state.assists++;
  return true;
}

/** Lays the bubbles in order of value along a winding path, so each is beside its equals and near its double. */
function regroup(state: State): void {
  const rows = Math.ceil(state.bubbles.length / COLUMNS);
  const across = below(state, 2) ? SPACING : -SPACING;
  const down = below(state, 2) ? SPACING : -SPACING;
  state.bubbles
    .toSorted((a, b) => a.value - b.value)
    .forEach((bubble, index) => {
      const row = Math.floor(index / COLUMNS);
      const column = ((index % COLUMNS) - (COLUMNS - 1) / 2) * (row % 2 ? -1 : 1);
      bubble.x = AREA.width / 2 + column * across + range(state, -JITTER, JITTER);
      bubble.y = AREA.height / 2 + (row - (rows - 1) / 2) * down + range(state, -JITTER, JITTER);
    });
  separateBubbles(state.bubbles);
}

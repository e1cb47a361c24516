import { rowSpacing } from './difficulty.ts';
import { LEGS, type Stage, stageOf } from './legs.ts';
import { sectorOf, SECTORS, TOUR_LEVEL } from './route.ts';
import { addPickup } from './spawn.ts';
import type { Emit, State } from './state.ts';

/** Ticks before a leg's first wave, and between two waves. */
export const LEAD_IN = 100;
const WAVE_GAP = 44;
const GEM_TICKS = 64;
/** About how long the last wave takes to pass. */
const RUN_OUT = 150;

const rowTicks = (state: State, { every }: Stage): number => Math.round(every * rowSpacing(state));

/** From 0 to 1. */
export function legProgress(state: State): number {
  let ticks = LEAD_IN + RUN_OUT;
  for (const stage of LEGS[state.leg]) ticks += stage.rows * rowTicks(state, stage) + WAVE_GAP;
  return state.arrived ? 1 : Math.min(1, state.clock / ticks);
}

/** The same for the whole run. */
export const runProgress = (state: State): number =>
  state.level === TOUR_LEVEL ? (sectorOf(state) + legProgress(state)) / SECTORS : legProgress(state);

/** Sends whatever is due. */
export function runCourse(state: State, emit: Emit): void {
  const stage = stageOf(state);
  if (!stage) return;
  if (state.clock % GEM_TICKS === 0 && (state.leg || state.wave)) addPickup(state, 'gem');
  if (--state.untilRow > 0) return;
  if (state.row < stage.rows) {
    stage.addRow(state, state.row++);
    state.untilRow = rowTicks(state, stage) + (state.row === stage.rows ? WAVE_GAP : 0);
    return;
  }
  state.wave++;
  state.row = 0;
  state.untilRow = 1;
  emit({ type: 'wave' });
  if (stage.setPiece !== stageOf(state)?.setPiece) emit({ type: 'setPiece', over: !!stage.setPiece });
}

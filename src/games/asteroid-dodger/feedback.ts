import type { DodgerTable } from './controls.ts';
import type { DodgerEvent } from './state.ts';

/** The gesture has been learnt after this many presses. */
const LESSON_MOVES = 3;

/** Every answer to an event that is neither picture nor sound. */
export function giveFeedback(table: DodgerTable, event: DodgerEvent): void {
  if (event.type === 'graze') table.vibrate(12);
  else if (event.type === 'hit') table.vibrate([70, 40, 140]);
  else if (event.type === 'countdown') table.announce(event.count ? String(event.count) : 'Go');
  else if (event.type === 'milestone') table.announce(`${event.value} dodged.`);
  else if (event.type === 'steer' && table.state.moves >= LESSON_MOVES) table.markTaught();
}

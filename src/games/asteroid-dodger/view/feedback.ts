import type { DodgerContext } from '../controls/controls.ts';
import type { DodgerEvent } from '../rules/state.ts';

/** The gesture has been learnt after this many presses. */
const LESSON_MOVES = 3;

/** Every answer to an event that is neither picture nor sound. */
export function giveFeedback(context: DodgerContext, event: DodgerEvent): void {
  if (event.type === 'graze') context.vibrate(12);
  else if (event.type === 'hit') context.vibrate([70, 40, 140]);
  else if (event.type === 'countdown') context.announce(event.count ? String(event.count) : 'Go');
  else if (event.type === 'milestone') context.announce(`${event.value} dodged.`);
  else if (event.type === 'steer' && context.state.moves >= LESSON_MOVES) context.finishTutorial();
}

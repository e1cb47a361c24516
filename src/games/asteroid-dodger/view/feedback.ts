import { common } from '../../../core/messages/common.ts';
import type { GameContext } from '../../../element/presentation.ts';
import type { DodgerEvent } from '../rules/state.ts';
import { playMessages as m } from '../messages/play.ts';

/** The gesture has been learnt after this many presses. */
const TUTORIAL_MOVES = 3;

/** Announcements, vibration and tutorial progress. */
export function giveFeedback(
  context: GameContext<{ moves: number }, never, never>,
  event: DodgerEvent,
): void {
  if (event.type === 'graze') context.vibrate(12);
  else if (event.type === 'hit') context.vibrate([70, 40, 140]);
  else if (event.type === 'countdown')
    context.announce(event.count ? common.number({ value: event.count }) : m.go);
  else if (event.type === 'milestone') context.announce(m.dodged({ count: event.value }));
  else if (event.type === 'steer' && context.state.moves >= TUTORIAL_MOVES) context.finishTutorial();
}

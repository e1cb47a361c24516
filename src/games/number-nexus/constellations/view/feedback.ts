import type { Message } from '../../../../core/catalogue.ts';
import { playMessages } from '../../messages/play.ts';
import { vibrationOf } from '../../view/feedback.ts';
import type { ChartContext } from '../controls/selection.ts';
import { chartMessages as m } from '../messages/play.ts';
import { movesLeft } from '../rules/goals.ts';
import type { ChartEvent } from '../rules/state.ts';
import { adviceOn } from './hud.ts';

/** What a screen reader says of an event. */
function announcementOf({ state }: ChartContext, event: ChartEvent): Message | undefined {
  switch (event.type) {
    case 'link':
    case 'unlink':
      return m.chainLength({ length: event.length });
    case 'cancel':
      return playMessages.cancelled;
    case 'refuse':
      return adviceOn(event.bubble);
    case 'merge':
      return m.merged({ value: event.value, moves: movesLeft(state) });
    case 'light':
      return m.lit({ moves: movesLeft(state) });
    case 'undo':
      return m.undone;
    default:
      return undefined;
  }
}

/** Announcements and vibration. */
export function giveFeedback(context: ChartContext, event: ChartEvent): void {
  const message = announcementOf(context, event);
  if (message) context.announce(message);
  if (event.type === 'merge') context.vibrate(vibrationOf(event));
}

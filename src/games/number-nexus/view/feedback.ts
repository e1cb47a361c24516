import type { Message } from '../../../core/catalogue.ts';
import type { NexusContext } from '../controls/selection.ts';
import { GOAL, type Merge, type NexusEvent, STAGE_SECONDS } from '../rules/state.ts';
import { playMessages as m } from '../messages/play.ts';

const VIBRATION_MS = 14;

/** A pulse for each stage. */
export const vibrationOf = ({ stages }: Merge): number[] =>
  stages.flatMap(() => [VIBRATION_MS, STAGE_SECONDS * 1000 - VIBRATION_MS]);

/** What a screen reader says of an event. */
function announcementOf(event: NexusEvent): Message | undefined {
  switch (event.type) {
    case 'link':
    case 'unlink':
      return m.linked(event);
    case 'merge':
      return m.merged({ value: event.value, points: event.points, combo: event.combo });
    case 'cancel':
      return m.cancelled;
    case 'remove':
      return m.removed({ value: event.bubble.value });
    case 'freeze':
      return m.frozen;
    case 'shuffle':
      return m.shuffled;
    case 'charge':
      return m.earned(event);
    case 'countdown':
      return event.seconds % 5 === 0 ? m.secondsLeft(event) : undefined;
    case 'celebrate':
      return m.reachedGoal(event);
    default:
      return undefined;
  }
}

/** Announcements, vibration and tutorial progress. */
export function giveFeedback(context: NexusContext, event: NexusEvent): void {
  const message = announcementOf(event);
  if (message) context.announce(message);
  if (event.type === 'milestone' && event.value === GOAL) context.cue({ type: 'celebrate', value: GOAL });
  if (event.type !== 'merge' || !context.playing) return;
  context.vibrate(vibrationOf(event));
  context.finishTutorial();
}

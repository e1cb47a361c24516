import { type NexusContext, POWER_UP_LABELS } from '../controls/hand.ts';
import { GOAL, type NexusEvent, STAGE_SECONDS } from '../rules/state.ts';

const BUZZ = 14;

/** What a screen reader says of an event. */
function narrate(event: NexusEvent): string | undefined {
  switch (event.type) {
    case 'link':
    case 'unlink':
      return `${event.value}, ${event.length} linked.`;
    case 'merge':
      return `Made ${event.value} for ${event.points} points. Combo ${event.combo}.`;
    case 'cancel':
      return 'Cancelled.';
    case 'remove':
      return `Removed ${event.bubble.value}.`;
    case 'freeze':
      return 'Frozen.';
    case 'shuffle':
      return 'Equal bubbles are now side by side.';
    case 'charge':
      return `Earned a ${POWER_UP_LABELS[event.powerUp]}.`;
    case 'countdown':
      return event.seconds % 5 === 0 ? `${event.seconds} seconds left.` : undefined;
    case 'celebrate':
      return `You reached ${event.value}! Play goes on.`;
    default:
      return undefined;
  }
}

/** Every answer to an event that is neither picture nor sound. */
export function giveFeedback(context: NexusContext, event: NexusEvent): void {
  const words = narrate(event);
  if (words) context.announce(words);
  if (event.type === 'milestone' && event.value === GOAL) context.cue({ type: 'celebrate', value: GOAL });
  if (event.type !== 'merge' || !context.playing) return;
  context.vibrate(event.stages.flatMap(() => [BUZZ, STAGE_SECONDS * 1000 - BUZZ]));
  context.finishTutorial();
}

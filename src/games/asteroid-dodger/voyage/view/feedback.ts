import { giveFeedback as giveClassicFeedback } from '../../view/feedback.ts';
import { playMessages as m } from '../messages/play.ts';
import type { VoyageEvent } from '../rules/state.ts';
import { headingOf, lessonOf, type VoyageContext } from './hud.ts';

/** Announcements, vibration and tutorial progress. */
export function giveFeedback(context: VoyageContext, event: VoyageEvent): void {
  if (event.type === 'steer' || event.type === 'hit' || event.type === 'countdown')
    giveClassicFeedback(context, event);
  else if (event.type === 'nearMiss' || event.type === 'smash') context.vibrate(12);
  else if (event.type === 'multiplier' && event.rose) context.announce(m.multiplier({ value: event.value }));
  else if (event.type === 'damage') {
    context.vibrate(event.shielded ? 40 : [70, 40, 70]);
    context.announce(event.shielded ? m.shieldLost : m.hull({ hull: event.hull }));
  } else if (event.type === 'wave' || event.type === 'arrive') {
    const notice = lessonOf(context.state) ?? headingOf(context.state)?.[0];
    if (notice) context.announce(notice);
    context.refresh();
  }
}

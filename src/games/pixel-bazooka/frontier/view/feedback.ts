import type { Message } from '../../../../core/catalogue.ts';
import { announcements as classic } from '../../messages/play.ts';
import type { BazookaEvent } from '../../rules/events.ts';
import type { Aim, State } from '../../rules/state.ts';
import { giveFeedback as classicFeedback } from '../../view/feedback.ts';
import type { FrontierContext } from '../controls/context.ts';
import { MACHINE_KINDS } from '../level/types.ts';
import { announcements as m, MISSILE_NAMES } from '../messages/play.ts';
import { trajectories } from '../rules/flight.ts';
import { foesLeft, type FrontierEvent, type FrontierState } from '../rules/state.ts';

const NEW_SURFACES = new Set<string>(['steel', 'rubber', ...MACHINE_KINDS]);

/** Of a cluster, it tells where the middle bomblet lands. */
export function describeAim(state: State, aim: Aim): Message {
  const paths = trajectories(state as FrontierState, aim);
  const { surface } = paths[paths.length >> 1];
  return (NEW_SURFACES.has(surface) ? m.aim : classic.aim)({
    degrees: aim.angle / 10,
    power: aim.power,
    surface,
  });
}

export function giveFeedback(context: FrontierContext, event: FrontierEvent): void {
  const { state } = context;
  switch (event.type) {
    case 'choose':
      return context.announce(m.loaded({ missile: MISSILE_NAMES[event.choice] }));
    case 'restock':
      return context.announce(m.restocked);
    case 'deflect':
      return context.announce(m.deflected);
    case 'boss-hit':
      return context.announce(m.bossHit({ health: state.bosses[0].health }));
    case 'boss-down':
      return context.announce(m.bossDown);
    case 'kill':
      return classicFeedback(context, { ...event, left: foesLeft(state) });
    default:
      return classicFeedback(context, event as BazookaEvent);
  }
}

import type { Message } from '../../../core/catalogue.ts';
import type { BazookaContext } from '../controls/aim-state.ts';
import { announcements as m, hudMessages } from '../messages/play.ts';
import type { BazookaEvent } from '../rules/events.ts';
import { trajectory } from '../rules/flight.ts';
import type { Aim, State } from '../rules/state.ts';
import { battleOf } from './battle.ts';

export const describeBattle = (context: BazookaContext, { name, enemies } = battleOf(context)): Message =>
  m.battle({ name, enemies, hearts: context.state.player.hearts });

export function describeAim(state: State, aim: Aim): Message {
  const { surface } = trajectory(state, aim);
  return m.aim({ degrees: aim.angle / 10, power: aim.power, surface });
}

function announcementFor(event: BazookaEvent, { player }: State): Message | undefined {
  switch (event.type) {
    case 'kill':
      return m.kill({ left: event.left });
    case 'hurt':
      return m.hurt({ hearts: player.hearts });
    case 'not-loaded':
      return hudMessages.notLoaded;
    case 'warn':
      return player.aiming ? m.duck : undefined;
    case 'armour-crack':
      return m.armourCracked;
    case 'barrier-broken':
      return m.barrierBroken;
    case 'power-up':
      return m.powerUp({ kind: event.kind });
    default:
      return undefined;
  }
}

/** Announces an event, vibrates for it, and ends the tutorial at the first shot. */
export function giveFeedback(context: BazookaContext, event: BazookaEvent): void {
  const announcement = announcementFor(event, context.state);
  if (announcement) context.announce(announcement);
  if (event.type === 'blast') context.vibrate(Math.round(event.radius));
  else if (event.type === 'hurt') context.vibrate([70, 40, 110]);
  else if (event.type === 'not-loaded') context.vibrate([10, 40, 10]);
  else if (event.type === 'fire') {
    context.vibrate(14);
    context.finishTutorial();
  }
}

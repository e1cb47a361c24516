import type { PowerUpKind } from '../level/types.ts';
import type { BazookaEvent } from '../rules/events.ts';
import { emptyTrajectory, trajectory } from '../rules/flight.ts';
import { type Aim, enemiesLeft, type State } from '../rules/state.ts';
import type { BazookaContext } from '../controls/sight.ts';

export const POWER_UP_NAMES: Record<PowerUpKind, string> = {
  explosive: 'Explosive rounds',
  rapid: 'Rapid fire',
  shield: 'Shield',
};

const count = (number: number, one: string, many = `${one}s`): string =>
  `${number} ${number === 1 ? one : many}`;

export const describeBattle = (state: State): string =>
  `${state.level.name}. ${count(enemiesLeft(state), 'enemy', 'enemies')}, ${count(state.player.hearts, 'heart')}.`;

export function describeAim(state: State, aim: Aim): string {
  const { surface } = trajectory(state, aim, emptyTrajectory());
  return `${aim.angle / 10} degrees, power ${aim.power}. Hits ${surface}.`;
}

function wordsFor(event: BazookaEvent, { player }: State): string | undefined {
  switch (event.type) {
    case 'kill':
      return `Enemy down, ${event.left} left.`;
    case 'hurt':
      return `You are hit. ${count(player.hearts, 'heart')} left.`;
    case 'warn':
      return player.aiming ? 'Duck!' : undefined;
    case 'armour-crack':
      return 'Armour cracked.';
    case 'barrier-broken':
      return 'Your barrier is down.';
    case 'power-up':
      return `${POWER_UP_NAMES[event.kind]}.`;
    default:
      return undefined;
  }
}

/** Every answer to an event that is neither picture nor sound. */
export function giveFeedback(context: BazookaContext, event: BazookaEvent): void {
  const words = wordsFor(event, context.state);
  if (words) context.announce(words);
  if (event.type === 'blast') context.vibrate(Math.round(event.radius));
  else if (event.type === 'hurt') context.vibrate([70, 40, 110]);
  else if (event.type === 'fire') {
    context.vibrate(14);
    context.finishTutorial();
  }
}

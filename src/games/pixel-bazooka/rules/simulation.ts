import type { Emit } from './events.ts';
import type { Physics } from './physics.ts';
import type { State } from './state.ts';

/** A state with its physics world and its event listener: what every part of a tick works on. */
export interface Simulation {
  state: State;
  physics: Physics;
  emit: Emit;
}

export function discard<T>(list: T[], item: T): void {
  list.splice(list.indexOf(item), 1);
}

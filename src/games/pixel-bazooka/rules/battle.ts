import type { Emit } from './events.ts';
import type { Physics } from './physics.ts';
import type { State } from './state.ts';

/** What every part of a tick works on. */
export interface Battle {
  state: State;
  physics: Physics;
  emit: Emit;
}

export function discard<T>(list: T[], item: T): void {
  list.splice(list.indexOf(item), 1);
}

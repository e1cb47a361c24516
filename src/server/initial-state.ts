import { LRUCache } from 'lru-cache';
import { type GameDefinition, type Origin, rulesFor } from '../core/game.ts';

const dealt = new LRUCache<string, object>({ max: 100 });

/** A run's first state. Dealing is most of the work of checking a logic game, and all its players share one daily. */
export function initialStateOf(game: GameDefinition, origin: Origin): unknown {
  const rules = rulesFor(game, origin.setup);
  if (rules.tick) return rules.create(origin);
  const key = JSON.stringify([game.tag, origin]);
  const state = dealt.get(key) ?? (rules.create(origin) as object);
  dealt.set(key, state);
  return structuredClone(state);
}

import { LRUCache } from 'lru-cache';
import type { GameDefinition, Origin } from '../core/game.ts';

const dealt = new LRUCache<string, object>({ max: 100 });

/** A run's first state. Dealing is most of the work of checking a logic game, and all its players share one daily. */
export function initialStateOf({ tag, rules }: GameDefinition, origin: Origin): unknown {
  if (rules.tick) return rules.create(origin);
  const key = JSON.stringify([tag, origin]);
  const state = dealt.get(key) ?? (rules.create(origin) as object);
  dealt.set(key, state);
  return structuredClone(state);
}

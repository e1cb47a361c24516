import type { Translate } from '../core/translate.ts';

/** Returns the label in `slot`, and calls `word` for a new one only if `key` has changed since. */
export type LabelCache<Label> = (slot: number, key: string | number, word: () => Label) => Label;

interface CachedLabels {
  t: Translate;
  slots: ({ key: string | number; label: unknown } | undefined)[];
}

const caches = new WeakMap<object, CachedLabels>();

/** A move changes few labels of a large board. They are kept for as long as `owner` and the language are. */
export function labelCacheOf<Label = string>(owner: object, t: Translate): LabelCache<Label> {
  if (caches.get(owner)?.t !== t) caches.set(owner, { t, slots: [] });
  const { slots } = caches.get(owner)!;
  return (slot, key, word) => {
    if (slots[slot]?.key !== key) slots[slot] = { key, label: word() };
    return slots[slot].label as Label;
  };
}

import type { Message } from '../core/catalogue.ts';
import type { Translate } from '../core/translate.ts';

const texts = new WeakMap<Translate, WeakMap<Message, string>>();

/** `t(message)`, for text that is drawn on every frame. Each message object is worded once in a language. */
export function cachedText(t: Translate, message: Message): string {
  if (!texts.has(t)) texts.set(t, new WeakMap());
  const cache = texts.get(t)!;
  if (!cache.has(message)) cache.set(message, t(message));
  return cache.get(message)!;
}

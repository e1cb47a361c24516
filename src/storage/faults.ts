import type { Message } from '../core/catalogue.ts';
import { storageFaults } from './messages/faults.ts';

/** What browsers and Dexie call it when a page may not use IndexedDB at all. */
const BLOCKED = new Set(['SecurityError', 'NotAllowedError', 'MissingAPIError']);
/** Where a setting blocks a site's data, Chromium gives an `UnknownError`, and only its text tells. */
const DENIED = /denied permission/;

/** Why storage failed, as a sentence for the player. Dexie wraps the browser's error in `inner`. */
export function storageCause(error: unknown): Message {
  const chain: Error[] = [];
  for (let next = error; next && chain.length < 5; next = (next as { inner?: unknown }).inner)
    chain.push(next as Error);
  if (chain.some(({ name }) => name === 'QuotaExceededError')) return storageFaults.full;
  if (chain.some(({ name, message }) => BLOCKED.has(name) || DENIED.test(message)))
    return storageFaults.blocked;
  const { name = 'Error', message = String(error) } = chain.at(-1) ?? {};
  return storageFaults.other({ name, detail: message.split('\n')[0].slice(0, 120).replace(/\.$/, '') });
}

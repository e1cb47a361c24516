// A batch is the text that a translator reads and writes: a `[scope]` line, then a line of `key text` for each message.
import type { Message } from '../../src/core/catalogue.ts';
import { faultsOf } from './check.ts';
import type { Entries } from './files.ts';

/** In place of a text: the English serves. */
const SAME = '=';

/** Messages with no translation, or one of an earlier English, or one that does not fit. */
export const pending = (language: string, messages: Message[], entries: Entries): Message[] =>
  messages.filter(
    ({ code, english }) =>
      entries[code]?.[0] !== english || faultsOf(language, english, entries[code][1]).length > 0,
  );

/** `notes` has the catalogues' comments, by scope or by code. */
export function formatBatch(messages: Message[], notes: Map<string, string>): string {
  const note = (name: string): string[] => (notes.has(name) ? [`// ${notes.get(name)}`] : []);
  let current = '';
  const lines = messages.flatMap(({ code, english }) => {
    const scope = code.slice(0, code.lastIndexOf('.'));
    const heading = scope === current ? [] : [`[${(current = scope)}]`, ...note(scope)];
    return [...heading, ...note(code), `${code.slice(scope.length + 1)} ${english.replaceAll('\n', '\\n')}`];
  });
  return lines.join('\n');
}

/** Spares the translator characters that are hard to type. */
function typeset(language: string, text: string): string {
  const plain = text.replaceAll('\\n', '\n').replaceAll("'", '’');
  return language === 'fr' ? plain.replace(/ (?=[?!:;»%])|(?<=«) /g, '\u00a0') : plain;
}

/** Takes each line that fits, and drops entries whose message is gone. `faults` has a line for each one refused. */
export function mergeBatch(
  language: string,
  messages: Message[],
  before: Entries,
  batch: string,
): { entries: Entries; faults: string[] } {
  const englishOf = new Map(messages.map(({ code, english }) => [code, english]));
  const all = { ...before };
  const faults: string[] = [];
  let scope = '';
  for (const line of batch.split('\n').map((each) => each.trim())) {
    if (line === '' || line.startsWith('//')) continue;
    if (/^\[.+\]$/.test(line)) {
      scope = line.slice(1, -1);
      continue;
    }
    const [, key, typed] = /^(\S+)\s*(.*)$/s.exec(line)!;
    const code = `${scope}.${key}`;
    const english = englishOf.get(code) ?? '';
    const text = typed === SAME ? english : typeset(language, typed);
    const found = englishOf.has(code) ? faultsOf(language, english, text) : ['no such message'];
    if (found.length > 0) faults.push(`[${scope}] ${key}: ${found.join('; ')}`);
    else all[code] = [english, text];
  }
  const kept = messages.filter(({ code }) => code in all);
  return { entries: Object.fromEntries(kept.map(({ code }) => [code, all[code]])), faults };
}

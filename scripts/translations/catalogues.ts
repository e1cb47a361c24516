import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Message } from '../../src/core/catalogue.ts';

const SRC = join(import.meta.dirname, '../../src');

/** A catalogue lies in a `messages` folder, or in a `messages.ts`. */
export const isCatalogue = (file: string): boolean => /\bmessages(\/.*)?\.ts$/.test(file);

export const sourceFiles = (): string[] =>
  readdirSync(SRC, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join(SRC, file))
    .toSorted();

/** Every message of the product, without parameters. */
export async function allMessages(): Promise<Message[]> {
  const modules = await Promise.all(
    sourceFiles()
      .filter(isCatalogue)
      .map((file) => import(pathToFileURL(file).href)),
  );
  const entries = modules.flatMap((module) =>
    Object.values(module).flatMap((catalogue) => Object.values(catalogue!)),
  );
  return entries.map((entry) => (typeof entry === 'function' ? entry({}) : entry));
}

/** The comment above each catalogue, by scope, and above each message, by code. */
export function allNotes(): Map<string, string> {
  const notes = new Map<string, string>();
  for (const file of sourceFiles().filter(isCatalogue)) {
    let [scope, note] = ['', ''];
    for (const line of readFileSync(file, 'utf8').split('\n')) {
      const comment = /^\s*(?:\/\/|\/?\*+\/?)(.*?)(?:\*\/)?$/.exec(line)?.[1];
      const opened = /defineMessages\('(.+?)'/.exec(line)?.[1];
      const key = /^\s+'?([\w-]+)'?:/.exec(line)?.[1];
      scope = opened ?? scope;
      if (note && (opened || key)) notes.set(opened ?? `${scope}.${key}`, note);
      note = comment === undefined ? '' : `${note} ${comment.trim()}`.trim();
    }
  }
  return notes;
}

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Message } from '../../src/core/catalogue.ts';
import { TRANSLATED } from '../../src/core/languages.ts';
import type { Translation } from '../../src/core/translate.ts';
import { ROOT } from '../project.ts';

/** By code. The English is kept for the reviewer, and shows when a translation is out of date. */
export type Entries = Record<string, [english: string, translated: string]>;

export const fileOf = (language: string): string => join(ROOT, 'translations', `${language}.json`);

export const readEntries = (language: string): Entries => JSON.parse(readFileSync(fileOf(language), 'utf8'));

export const readTranslation = (language: string): Translation =>
  Object.fromEntries(Object.entries(readEntries(language)).map(([code, [, text]]) => [code, text]));

/** The text of a message that has no parameters, by language. */
export const inEveryLanguage = ({ code, english }: Message): Record<string, string> => ({
  en: english,
  ...Object.fromEntries(TRANSLATED.map((language) => [language, readEntries(language)[code][1]])),
});

export async function writeEntries(language: string, entries: Entries): Promise<void> {
  const { format, resolveConfig } = await import('prettier');
  const filepath = fileOf(language);
  const options = { ...(await resolveConfig(filepath)), filepath };
  writeFileSync(filepath, await format(JSON.stringify(entries, null, 2), options));
}

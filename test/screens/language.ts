// Tours name buttons and words in English. These let them walk a product that shows another language.
import type { Page } from 'playwright-core';
import { allMessages } from '../../scripts/translations/catalogues.ts';
import { readTranslation } from '../../scripts/translations/files.ts';
import { directionOf } from '../../src/core/languages.ts';
import { manifests } from '../../src/games/index.ts';
import { getOrCreate } from '../../src/progress/collections.ts';

const messages = await allMessages();
const translations = new Map<string, ReturnType<typeof readTranslation>>();

/** Any text that a pattern can give: each parameter, plural and select stands for anything. */
function expressionFor(pattern: string): string {
  let flat = pattern;
  while (flat.includes('{')) flat = flat.replace(/\{[^{}]*\}/g, '§');
  return flat
    .replace(/[.*+?^$()|[\]\\/]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
    .replaceAll('§', '.*');
}

/**
 * An expression for `words` in a language: the translation of each message that has them, or that gives them once
 * its parameters are filled. Words that are nobody's message, such as a player's name, match as they are.
 */
export function wordsIn(language: string, words: string, place: 'start' | 'anywhere'): string {
  if (language === 'en') return words;
  const translation = getOrCreate(translations, language, () => readTranslation(language));
  const wanted = new RegExp(place === 'start' ? `^${words}` : words);
  // The closest kind of match that there is.
  const tests = [
    (english: string) => place === 'start' && english === words.replace(/\$$/, ''),
    (english: string) => wanted.test(english),
    (english: string) => /^[^{]{4}/.test(english) && new RegExp(`^${expressionFor(english)}$`).test(words),
    (english: string) => english.includes(words.replace(/ \S+$/, ' {')),
  ];
  const found = tests.map((holds) => messages.filter(({ english }) => holds(english)));
  const choices = (found.find(({ length }) => length > 0) ?? [])
    .map(({ code, english }) => expressionFor(translation[code] ?? english))
    .filter((choice) => /\p{L}/u.test(choice.replaceAll('\\s', '')))
    .map((choice) => (words.endsWith('$') ? `${choice}\\s*$` : choice));
  return `(?:${[words, ...choices].join('|')})`;
}

/** A game follows `lang` as it changes, so it is in the language only while it is inspected. */
export async function showGameIn(page: Page, language: string): Promise<void> {
  const game = page.locator(manifests.map(({ tag }) => tag).join());
  await page.evaluate((it) => void Object.assign(document.documentElement, it), {
    lang: language,
    dir: directionOf(language),
  });
  await game.locator(`.frame[lang=${language}]`).waitFor({ state: 'attached' });
}

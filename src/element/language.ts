import { baseOf, translatedFor } from '../core/languages.ts';
import { createTranslate, inEnglish, type Translate, type Translation } from '../core/translate.ts';
import { translationFiles } from './translation-files.ts';

declare global {
  /** A page's own languages and phrases, by tag. It is a global so that it serves every separately built game. */
  var pocketArcadeTranslations: Record<string, Translation | undefined> | undefined;
}

/** In milliseconds. A language that takes longer to come does not hold up the start. */
const PATIENCE = 6000;

/** What has been fetched so far, by shipped language, and which files that was. */
const fetched: Record<string, Translation | undefined> = {};
const done = new Set<unknown>();

/** The `lang` of an element or of its nearest ancestor, through shadow roots. */
export function languageOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]')?.getAttribute('lang') ?? (host?.nodeType ? languageOf(host) : '');
}

/** Fetches a language, for one game if a tag is given. Resolves to whether it came. Undefined if nothing is lacking. */
export function loadLanguage(language: string, tag = ''): Promise<boolean> | undefined {
  const shipped = translatedFor(language) ?? '';
  const lacking = ['shared', tag]
    .flatMap((part) => translationFiles[part]?.[shipped] ?? [])
    .filter((file) => !done.has(file));
  if (lacking.length === 0) return undefined;
  return Promise.all(lacking.map((file) => file())).then(
    (modules) => {
      fetched[shipped] = Object.assign({}, fetched[shipped], ...modules.map((module) => module.default));
      for (const file of lacking) done.add(file);
      return true;
    },
    () => {
      console.warn(`Pocket Arcade could not load the language "${shipped}".`);
      return false;
    },
  );
}

export const withPatience = (loading: Promise<unknown>): Promise<unknown> =>
  Promise.race([loading, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);

/** The page's phrases for `es-MX` are those under `es`, and over them those under `es-MX`. */
function phrasesOfPage(language: string): Translation[] {
  const tags = [baseOf(language), translatedFor(language), language].map((tag) => tag?.toLowerCase());
  const given = Object.entries(globalThis.pocketArcadeTranslations ?? {});
  return tags
    .map((tag) => given.find(([name]) => name.toLowerCase() === tag)?.[1])
    .filter((found) => !!found);
}

export const isOffered = (language: string): boolean =>
  baseOf(language) === 'en' || translatedFor(language) !== undefined || phrasesOfPage(language).length > 0;

/** `Intl` throws for a tag such as `es_MX`. */
function wellFormed(language: string): string {
  try {
    return Intl.getCanonicalLocales(language.replaceAll('_', '-'))[0];
  } catch {
    return /^[a-z]{2,3}$/.test(baseOf(language)) ? baseOf(language) : 'en';
  }
}

/** Uses what `loadLanguage` has fetched. With no phrases in the language, all is in English, numbers and dates too. */
export function translateInto(language: string): Translate {
  const tag = language || 'en';
  const sources = [fetched[translatedFor(tag) ?? ''] ?? [], phrasesOfPage(tag)].flat();
  if (sources.length > 0) return createTranslate(wellFormed(tag), Object.assign({}, ...sources));
  return tag === 'en' ? inEnglish : translateInto('en');
}

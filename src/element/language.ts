import { createTranslate, inEnglish, type Translate, type Translation } from '../core/translate.ts';

declare global {
  /** By language tag. It is a global so that one page can serve the hub and every separately built game. */
  var pocketArcadeTranslations: Record<string, Translation | undefined> | undefined;
}

/** The `lang` of an element or of its nearest ancestor, through shadow roots. */
export function languageOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]')?.getAttribute('lang') ?? (host?.nodeType ? languageOf(host) : '');
}

/** For `pt-BR` it looks for that, then for `pt`. With neither, all is in English, numbers and dates too. */
export function translateInto(language: string): Translate {
  const translations = globalThis.pocketArcadeTranslations ?? {};
  const found = [language, language.split('-')[0]].find((tag) => Object.hasOwn(translations, tag));
  return found ? createTranslate(found, translations[found]) : inEnglish;
}

import { translatedFor } from '../core/languages.ts';
import { createTranslate, inEnglish } from '../core/translate.ts';
import { isOffered, loadLanguage, translateInto, withPatience } from '../element/language.ts';
import { wantedLanguages } from './language-choice.ts';

/**
 * The hub has one language for as long as its page lives. Its English is British, so dates and lists are too:
 * "18 March", "a, b and c".
 */
export let t = createTranslate('en-GB');

/** The language to keep for offline use. It differs from that of `t` if it failed to load. */
export let wantedLanguage = 'en';

/** Must finish before anything is worded. The games follow the document's `lang`. */
export async function startLanguage(): Promise<void> {
  wantedLanguage = wantedLanguages().find(isOffered) ?? 'en';
  const loading = loadLanguage(wantedLanguage);
  if (loading) await withPatience(loading);
  const translate = translateInto(wantedLanguage);
  if (translate !== inEnglish) t = translate;
  Object.assign(document.documentElement, { lang: translate.language, dir: translate.direction });
  const manifest = document.querySelector<HTMLLinkElement>('link[rel=manifest]');
  const shipped = translatedFor(translate.language);
  if (manifest && shipped) manifest.href = `./manifest-${shipped}.webmanifest`;
}

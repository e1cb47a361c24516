// A made-up language with no ASCII letter in it. Any English word that still shows has bypassed the catalogue.
import type { BrowserContext, Page } from 'playwright-core';

/** Greek has English's plural forms, and `Intl` writes its dates and lists without ASCII letters too. */
export const PSEUDO_LANGUAGE = 'el-XA';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçđéƒğĥíĵķłɱñóþǫřšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶŁṀÑÓÞǪŘŠŢÚṼŴẊÝŽ';

/** In an ICU pattern, text lies inside an even number of braces, and syntax inside an odd number. */
export function pseudo(pattern: string): string {
  let depth = 0;
  return pattern.replace(/[{}a-z]/gi, (character) => {
    if (character === '{') depth++;
    else if (character === '}') depth--;
    else if (depth % 2 === 0) return ACCENTED[PLAIN.indexOf(character)];
    return character;
  });
}

/** Gives every page of `context` the pseudo-language, and makes it the page's own unless `asDefault` is false. */
export async function usePseudoLanguage(context: BrowserContext, asDefault = true): Promise<void> {
  // Only Node can list the catalogues, and browser tests import this file too.
  const catalogues = '../../scripts/translations/catalogues.ts';
  const messages = await (await import(/* @vite-ignore */ catalogues)).allMessages();
  const translation = Object.fromEntries(messages.map(({ code, english }) => [code, pseudo(english)]));
  await context.addInitScript(
    ([language, patterns, setsLang]) => {
      globalThis.pocketArcadeTranslations = { [language]: patterns };
      // Modules run after this, so the first render is already in the language.
      if (setsLang)
        document.addEventListener('readystatechange', () => (document.documentElement.lang = language));
    },
    [PSEUDO_LANGUAGE, translation, asDefault] as const,
  );
}

/** Each text or label that has an English word, through shadow roots. `translate="no"` marks what is not ours to word. */
export const untranslatedText = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const LABELS = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'alt'];
    const texts: (string | null)[] = [];
    const nodes: Node[] = [document.body];
    for (const node of nodes) {
      if (node instanceof Text) texts.push(node.data.trim());
      if (!(node instanceof Element)) continue;
      texts.push(...LABELS.map((name) => node.getAttribute(name)));
      if (!node.matches('[translate=no], style, script, noscript'))
        nodes.push(...node.childNodes, ...(node.shadowRoot?.childNodes ?? []));
    }
    return [...new Set(texts.filter((text): text is string => /[a-z]{2}/i.test(text ?? '')))];
  });

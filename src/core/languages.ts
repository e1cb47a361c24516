/** The languages that ship beside English. Each has a file in `translations/`. */
export const TRANSLATED = ['es', 'pt-BR', 'fr', 'de', 'ja', 'hi', 'ar'];

export const baseOf = (language: string): string => language.split(/[-_]/)[0].toLowerCase();

/** The one that serves a tag: `es` for `es-MX`, and `pt-BR` for `pt` and `pt-PT`. */
export const translatedFor = (language: string): string | undefined =>
  TRANSLATED.find((tag) => baseOf(tag) === baseOf(language));

export const directionOf = (language: string): 'ltr' | 'rtl' =>
  /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)$/.test(baseOf(language)) ? 'rtl' : 'ltr';

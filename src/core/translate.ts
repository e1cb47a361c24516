// This formatter is 1.3 kB where FormatJS is 10, and has no apostrophe escapes. A test checks that both word every
// message alike.
import {
  MessageFormatter,
  parseCases,
  pluralTypeHandler,
  selectTypeHandler,
} from '@ultraq/icu-message-formatter';
import type { Message } from './catalogue.ts';
import { directionOf } from './languages.ts';

/** One language's ICU patterns, by code. */
export type Translation = Record<string, string>;

/** Words a message in one language. By custom it is called `t`. */
export interface Translate {
  (message: Message): string;
  /** A BCP 47 tag. */
  readonly language: string;
  readonly direction: 'ltr' | 'rtl';
  /** For Lit to render, where a parameter is markup. */
  parts(message: Message): unknown[];
  number(value: number): string;
  date(value: Date | number, options: Intl.DateTimeFormatOptions): string;
}

export const isMessage = (part: unknown): part is Message => Object.hasOwn(Object(part), 'english');

/** Boards and clocks have these digits and dailies this calendar, so the text beside them does too. */
export const NOTATION = { numberingSystem: 'latn', calendar: 'gregory' };
/** Such as 5×7, 3 / 10 and +20, which right-to-left text would turn round. */
const FIGURES = /[+−×]?\d[\d.,:]*(?: ?[×/+−=] ?\d[\d.,:]*)+|[+−×]\d[\d,]*/g;
const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff]/;

export function createTranslate(language: string, translation: Translation = {}): Translate {
  const isEnglish = language === 'en' || language === 'en-GB';
  const direction = directionOf(language);
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  // A page's first NumberFormat takes a slow phone 60 ms, and whole numbers in English are all that play shows.
  const number = (value: number): string =>
    isEnglish && Number.isSafeInteger(value)
      ? String(value).replace(/\B(?=(\d{3})+$)/g, ',')
      : (numbers ??= new Intl.NumberFormat(language, NOTATION)).format(value);
  // The library prefers a category to an exact match, so French would never reach `=0`.
  const plural: typeof pluralTypeHandler = (value, options, ...rest) => {
    const { cases } = parseCases(options);
    const category = (plurals ??= new Intl.PluralRules(language)).select(Number(value));
    return pluralTypeHandler(
      value,
      `other {${cases[`=${value}`] ?? cases[category] ?? cases.other}}`,
      ...rest,
    );
  };
  const formatter = new MessageFormatter(language, { number, plural, select: selectTypeHandler });

  /** Text that may run the other way, such as a player's name, would reorder the sentence round it. */
  const needsIsolating = (value: unknown): boolean =>
    typeof value === 'string' && (direction === 'rtl' ? /\p{L}/u : RIGHT_TO_LEFT_LETTER).test(value);

  function piecesOf({ code, params = {}, english }: Message): unknown[] {
    const values = Object.entries(params).map(([name, value]) => {
      if (Array.isArray(value)) return [name, new Intl.ListFormat(language).format(value.map(word))];
      // Boxed, it still chooses a `select` case, and can be told from the pattern's own text.
      return [name, needsIsolating(value) ? Object(value) : value];
    });
    let pieces: unknown[];
    try {
      // Not `format`, which keeps every text that it has ever made.
      pieces = formatter.process(translation[code] ?? english, Object.fromEntries(values));
    } catch (error) {
      if (!translation[code]) throw error;
      // A page's own phrases come unchecked.
      console.warn(`The phrase "${code}" in ${language} is broken. ${String(error)}`);
      pieces = formatter.process(english, Object.fromEntries(values));
    }
    return pieces.flat(Infinity).flatMap((part) => {
      if (part instanceof String) return `\u2068${part.valueOf()}\u2069`;
      return isMessage(part) ? piecesOf(part) : part;
    });
  }
  const word = (message: Message): string => piecesOf(message).join('');
  const translate = (message: Message): string =>
    direction === 'rtl' ? word(message).replace(FIGURES, '\u2066$&\u2069') : word(message);
  function parts(message: Message): unknown[] {
    const pieces = piecesOf(message);
    return direction === 'rtl' && !pieces.some((piece) => typeof piece === 'object')
      ? [translate(message)]
      : pieces;
  }
  const date: Translate['date'] = (value, options) =>
    new Intl.DateTimeFormat(language, { ...NOTATION, ...options }).format(value);
  return Object.assign(translate, { language, direction, parts, number, date });
}

/** For programs and logs: `Error.message`, the Node module and the server's replies. */
export const inEnglish = createTranslate('en');

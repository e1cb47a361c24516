import { MessageFormatter, pluralTypeHandler, selectTypeHandler } from '@ultraq/icu-message-formatter';
import type { Message } from './catalogue.ts';

/** One language's ICU patterns, by code. */
export type Translation = Record<string, string>;

/** Words a message in one language. By custom it is called `t`. */
export interface Translate {
  (message: Message): string;
  /** A BCP 47 tag. */
  readonly language: string;
  /** For Lit to render, where a parameter is markup. */
  parts(message: Message): unknown[];
  number(value: number): string;
  date(value: Date | number, options: Intl.DateTimeFormatOptions): string;
}

export const isMessage = (part: unknown): part is Message => Object.hasOwn(Object(part), 'english');

export function createTranslate(language: string, translation: Translation = {}): Translate {
  const isEnglish = language === 'en' || language === 'en-GB';
  let numbers: Intl.NumberFormat | undefined;
  // A page's first NumberFormat takes a slow phone 60 ms, and whole numbers in English are all that play shows.
  const number = (value: number): string =>
    isEnglish && Number.isSafeInteger(value)
      ? String(value).replace(/\B(?=(\d{3})+$)/g, ',')
      : (numbers ??= new Intl.NumberFormat(language)).format(value);
  const formatter = new MessageFormatter(language, {
    number,
    plural: pluralTypeHandler,
    select: selectTypeHandler,
  });

  function parts({ code, params = {}, english }: Message): unknown[] {
    const values = Object.entries(params).map(([name, value]) => [
      name,
      Array.isArray(value) ? new Intl.ListFormat(language).format(value.map(translate)) : value,
    ]);
    // Not `format`, which keeps every text that it has ever made.
    const pieces: unknown[] = formatter.process(translation[code] ?? english, Object.fromEntries(values));
    return pieces.flat(Infinity).flatMap((part) => (isMessage(part) ? parts(part) : part));
  }
  const translate = (message: Message): string => parts(message).join('');
  const date: Translate['date'] = (value, options) =>
    new Intl.DateTimeFormat(language, options).format(value);
  return Object.assign(translate, { language, parts, number, date });
}

/** For programs and logs: `Error.message`, the Node module and the server's replies. */
export const inEnglish = createTranslate('en');

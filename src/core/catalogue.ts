import type { GetICUArgs } from '@schummar/icu-type-parser';

/** A piece of text as plain data, so that rules, workers and the server can return one. A `Translate` words it. */
export interface Message {
  /** Its key in every translation, such as `zig-zag.title`. */
  code: string;
  params?: Record<string, Param>;
  /** An ICU pattern, used wherever a language has none for the code. */
  english: string;
}

/** A Lit template, such as a link inside a sentence. Only `Translate.parts` keeps it whole. */
interface Markup {
  strings: TemplateStringsArray;
}

/** An array of messages is worded as a list: "a, b and c". */
export type Param = string | number | Message | Message[] | Markup;

type ParamsOf<Pattern extends string> = GetICUArgs<
  Pattern,
  { ICUArgument: Param; ICUNumberArgument: number }
>;

/** For each key, its message, or a function from the parameters that its pattern names to its message. */
export type Catalogue<Patterns extends Record<string, string>> = {
  readonly [Key in keyof Patterns]: Patterns[Key] extends `${string}{${string}`
    ? (params: ParamsOf<Patterns[Key]>) => Message
    : Message;
};

/**
 * Declares the English text of one part of the product, as ICU patterns. `scope` begins each code.
 * A catalogue is built into the file of the code that uses it, so text that is needed late has one of its own.
 */
export function defineMessages<const Patterns extends Record<string, string>>(
  scope: string,
  patterns: Patterns,
): Catalogue<Patterns> {
  const entries = Object.entries(patterns).map(([key, english]) => {
    const message = { code: `${scope}.${key}`, english };
    return [key, english.includes('{') ? (params: Message['params']) => ({ ...message, params }) : message];
  });
  return Object.fromEntries(entries);
}

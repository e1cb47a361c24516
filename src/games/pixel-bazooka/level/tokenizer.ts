import type { Message } from '../../../core/catalogue.ts';
import { GameError } from '../../../core/errors.ts';
import { findLink } from '../../../core/link.ts';
import { levelErrors, levelFaults } from '../messages/level-errors.ts';
import { HEADER, LONGEST_TEXT } from './grammar.ts';

interface Token {
  text: string;
  /** Counted from 1, as an editor shows it. */
  line: number;
}

const LONGEST_QUOTE = 24;
const NUMBER = /^-?\d+(\.\d+)?$/;

export function refuse(cause: Message, line?: number): never {
  const reason = line ? levelErrors.unreadableAt({ line, cause }) : levelErrors.unreadable({ cause });
  throw new GameError('bad-puzzle', reason);
}

function withoutLink(text: string): string {
  const link = findLink(text);
  if (!link) return text;
  if (link.isCut) refuse(levelFaults.brokenLink);
  return link.get('puzzle') ?? refuse(levelFaults.linkHasNoLevel);
}

/** Reads the words after the header. Line breaks mean nothing, so a level survives being wrapped or joined. */
export class Tokenizer {
  readonly #tokens: Token[];
  #next: number;

  constructor(text: string) {
    if (text.length > LONGEST_TEXT) refuse(levelFaults.tooLong({ length: text.length, most: LONGEST_TEXT }));
    this.#tokens = withoutLink(text)
      .split(/\r\n?|\n/)
      .map((line) => line.replace(/^[\s"]*#.*/, '').match(/[^\s,;"+>`|]+/g) ?? [])
      .flatMap((words, index) => words.map((word) => ({ text: word, line: index + 1 })));
    this.#next = this.#tokens.findIndex((word) => word.text.toLowerCase() === HEADER) + 1;
    if (this.#next === 0)
      refuse(this.#tokens.length > 0 ? levelFaults.noHeader({ header: HEADER }) : levelFaults.empty);
  }

  /** Of the word last taken. */
  get line(): number {
    return this.#tokens[this.#next - 1].line;
  }

  get atNumber(): boolean {
    return NUMBER.test(this.#tokens[this.#next]?.text ?? '');
  }

  take(): string {
    return this.#tokens[this.#next++]?.text ?? refuse(levelFaults.cutShort);
  }

  number(field: string): number {
    // Word processors and spreadsheets write a minus sign of their own.
    const word = this.take().replace(/^[−–]/, '-');
    if (NUMBER.test(word)) return Number(word);
    return this.#refuse(levelFaults.notANumber({ field, found: word.slice(0, LONGEST_QUOTE) }));
  }

  oneOf<T extends string>(choices: readonly T[]): T {
    const word = this.take();
    // The end of a sentence may follow a level.
    const choice = word
      .toLowerCase()
      .replace('armored', 'armoured')
      .replace(/^end[^a-z\d]+$/, 'end');
    const quoted = { keywords: choices.join(', '), found: word.slice(0, LONGEST_QUOTE) };
    return choices.find((one) => one === choice) ?? this.#refuse(levelFaults.notAKeyword(quoted));
  }

  #refuse(cause: Message): never {
    const { line } = this;
    // A bad last word is most likely half of one, so let `take` say that the text is cut short.
    this.take();
    return refuse(cause, line);
  }
}

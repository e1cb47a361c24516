import { GameError } from '../../../core/errors.ts';
import { HEADER, LONGEST_TEXT } from './grammar.ts';

interface Word {
  text: string;
  /** Counted from 1, as an editor shows it. */
  line: number;
}

const LONGEST_QUOTE = 24;
const NUMBER = /^-?\d+(\.\d+)?$/;
const IN_A_LINK = new RegExp(`puzzle=(${HEADER}[+%][^&\\s]*)`);

export function refuse(cause: string, line?: number): never {
  throw new GameError('bad-puzzle', `This level cannot be read (${line ? `line ${line}: ` : ''}${cause}).`);
}

function withoutLink(text: string): string {
  try {
    const [, encoded] = IN_A_LINK.exec(text) ?? [];
    return encoded ? decodeURIComponent(encoded) : text;
  } catch {
    return refuse('the link is cut short or damaged');
  }
}

/** The words after the header. Line breaks mean nothing, so a level survives being wrapped or joined. */
export class Words {
  readonly #words: Word[];
  #next: number;

  constructor(text: string) {
    if (text.length > LONGEST_TEXT)
      refuse(`it has ${text.length} characters, and the most is ${LONGEST_TEXT}`);
    this.#words = withoutLink(text)
      .split(/\r\n?|\n/)
      .flatMap((line, index) =>
        (line.replace(/^[\s"]*#.*/, '').match(/[^\s,;"+>`|]+/g) ?? []).map((word) => ({
          text: word,
          line: index + 1,
        })),
      );
    this.#next = this.#words.findIndex((word) => word.text.toLowerCase() === HEADER) + 1;
    if (this.#next === 0)
      refuse(this.#words.length > 0 ? `it does not start with “${HEADER}”` : 'it is empty');
  }

  /** Of the word last taken. */
  get line(): number {
    return this.#words[this.#next - 1].line;
  }

  get atNumber(): boolean {
    return NUMBER.test(this.#words[this.#next]?.text ?? '');
  }

  take(): string {
    return this.#words[this.#next++]?.text ?? refuse('it is cut short: the last word must be “end”');
  }

  number(what: string): number {
    // Word processors and spreadsheets write a minus sign of their own.
    const word = this.take().replace(/^[−–]/, '-');
    return NUMBER.test(word) ? Number(word) : this.#refuse(`a number for ${what}`, word);
  }

  oneOf<T extends string>(choices: readonly T[]): T {
    const word = this.take();
    const choice = word.toLowerCase().replace('armored', 'armoured');
    return choices.find((one) => one === choice) ?? this.#refuse(`one of ${choices.join(', ')}`, word);
  }

  #refuse(expected: string, found: string): never {
    const { line } = this;
    // A last word that makes no sense is most likely half of one.
    this.take();
    return refuse(`expected ${expected}, but found “${found.slice(0, LONGEST_QUOTE)}”`, line);
  }
}

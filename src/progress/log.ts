// A stored log is text, a line for each entry, cut into blocks. Open and closed runs use the same blocks.
import { LONGEST_LOG } from '../core/recording.ts';
import { checkReplaySize, LONGEST_REPLAY } from '../core/replay.ts';
import type { LogEntry } from '../core/run.ts';
import { pack, unpack } from './packing.ts';
import { type Block, digestOf, RECORD_FORMAT } from './records.ts';

export const LINES_IN_A_BLOCK = 128;

/** The digest of a log that has `text` after the block `base`. For a full block, `text` is its packed data. */
export const digestAfter = (base: string, text: string): string => digestOf(base + text);

export const blockAfter = (run: string, parent: string, data: string): Block => ({
  format: RECORD_FORMAT,
  run,
  digest: digestAfter(parent, data),
  parent,
  data,
});

/** The ticks since the entry before, then a space and an input's JSON, or `!` and the JSON of any other entry. */
const lineOf = ([tick, ...rest]: LogEntry, before: number): string =>
  `${tick - before}${rest[0] === 'input' ? ` ${JSON.stringify(rest[1])}` : `!${JSON.stringify(rest)}`}\n`;

/** Throws if a block is damaged, or the log is longer than any replay. The entries have yet to pass the game's schema. */
export function readLog(packedBlocks: readonly string[], tail = ''): LogEntry[] {
  let text = '';
  for (const data of packedBlocks) {
    text += unpack(data, LONGEST_REPLAY);
    if (text.length > LONGEST_REPLAY) throw new RangeError('The log is too long.');
  }
  text += tail;
  // A small block can inflate to millions of lists or lines.
  checkReplaySize(text);
  const lines = text.split('\n', LONGEST_LOG + 2).slice(0, -1);
  if (lines.length > LONGEST_LOG) throw new RangeError('The log is too long.');
  let tick = 0;
  return lines.map((line) => {
    const end = line.search(/[ !]/);
    const value: unknown = JSON.parse(line.slice(end + 1));
    tick += Number(line.slice(0, end));
    return (line[end] === ' ' ? [tick, 'input', value] : [tick, ...(value as unknown[])]) as LogEntry;
  });
}

/** Follows a run's log as it grows. The work for an entry does not depend on how many came before. */
export class LogWriter {
  readonly blocks: Block[];
  tail = '';
  #written: number;

  /** `blocks` are the first of this very log, if they are stored already. */
  constructor(
    private readonly run: string,
    blocks: readonly Block[] = [],
  ) {
    this.blocks = [...blocks];
    this.#written = blocks.length * LINES_IN_A_BLOCK;
  }

  get base(): string {
    return this.blocks.at(-1)?.digest ?? '';
  }

  get digest(): string {
    return digestAfter(this.base, this.tail);
  }

  /** Takes the entries that are new since the last call. */
  follow(log: readonly LogEntry[]): this {
    while (this.#written < log.length) {
      this.tail += lineOf(log[this.#written], log[this.#written - 1]?.[0] ?? 0);
      if (++this.#written % LINES_IN_A_BLOCK > 0) continue;
      this.blocks.push(blockAfter(this.run, this.base, pack(this.tail)));
      this.tail = '';
    }
    return this;
  }
}

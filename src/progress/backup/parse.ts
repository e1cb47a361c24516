import { JSONParser, TokenType } from '@streamparser/json';
import { GameError } from '../../core/errors.ts';
import { MAX_DEPTH } from '../../core/json-limits.ts';
import { KIND, refuse } from './format.ts';

export const NOT_A_BACKUP = 'This file is not a Pocket Arcade backup.';
export const DAMAGED = 'This backup is damaged';
const NOT_JSON = `${DAMAGED}: it is cut short, or is not complete JSON.`;
const NOT_UTF_8 =
  'This file is not saved as UTF-8, so some of its letters would change. Use the file as it was exported, or save it again as UTF-8.';

const CHUNK_BYTES = 1 << 17;
/** Brackets, commas, names and values. A saved game with the longest history of moves has fewer. */
const MOST_TOKENS_IN_A_RECORD = 4_000_000;

/** `kind`, `format`, the start of a list, or one of its items. */
export interface Part {
  field: string;
  /** Only for an item. */
  index?: number;
  /** At the start of a list, an empty one. */
  value: unknown;
}

/** Gives `onPart` what it finds in the text that is written to it, and keeps none of that. */
function parserFor(onPart: (part: Part) => void): JSONParser {
  const parser = new JSONParser({ paths: ['$.kind', '$.format', '$.*.*'], keepStack: false });
  let [depth, tokens, field] = [0, 0, ''];
  parser.onToken = ({ token, value }) => {
    if (depth === 0 && token !== TokenType.LEFT_BRACE) throw new SyntaxError('Not one object');
    if (depth === 1 && token === TokenType.STRING) field = String(value);
    if (depth === 1 && token === TokenType.LEFT_BRACKET) onPart({ field, value: [] });
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > MAX_DEPTH + 2) refuse(`${DAMAGED}: it may nest at most ${MAX_DEPTH} levels deep.`);
    if (++tokens > MOST_TOKENS_IN_A_RECORD) refuse(`${DAMAGED}: one of its records is too large.`);
  };
  parser.onValue = ({ value, key, stack }) => {
    tokens = 0;
    onPart(stack.length === 2 ? { field, index: Number(key), value } : { field: String(key), value });
  };
  return parser;
}

/** Why a file that cannot be parsed is refused. A backup names its kind near one end, in whatever encoding. */
async function causeOf(file: Blob, ifBackup: string): Promise<string> {
  const ends = await Promise.all([file.slice(0, CHUNK_BYTES).text(), file.slice(-CHUNK_BYTES).text()]);
  const text = ends.join('').trim();
  if (text === '') return 'This file is empty.';
  if (text.startsWith('[') || !text.replaceAll('\0', '').includes(KIND)) return NOT_A_BACKUP;
  return text.includes('\0') ? NOT_UTF_8 : ifBackup;
}

/** A file's parts in order, a chunk of the file at a time. `share` is how much of it has been read. */
export async function* partsOf(file: Blob): AsyncGenerator<{ parts: Part[]; share: number }> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const parts: Part[] = [];
  const parser = parserFor((part) => parts.push(part));
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    const end = Math.min(start + CHUNK_BYTES, file.size);
    const bytes = await file.slice(start, end).arrayBuffer();
    let text: string | undefined;
    try {
      text = decoder.decode(bytes, { stream: end < file.size });
      parser.write(text);
    } catch (error) {
      if (error instanceof GameError) throw error;
      refuse(await causeOf(file, text === undefined ? NOT_UTF_8 : NOT_JSON));
    }
    yield { parts: parts.splice(0), share: end / file.size };
  }
  if (!parser.isEnded) refuse(await causeOf(file, NOT_JSON));
}

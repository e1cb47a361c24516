import { JSONParser, TokenType } from '@streamparser/json';
import type { Message } from '../../core/catalogue.ts';
import { GameError } from '../../core/errors.ts';
import { MAX_DEPTH } from '../../core/json-limits.ts';
import { backupErrors } from '../messages/backup.ts';
import { KIND, refuse } from './format.ts';

const CHUNK_BYTES = 1 << 17;
/** Brackets, commas, names and values. A saved game with the longest history of moves has fewer. */
const MOST_TOKENS_IN_A_RECORD = 4_000_000;

/** `kind`, `format`, the start of a list, or one of its items. */
export interface BackupPart {
  field: string;
  /** Only for an item. */
  index?: number;
  /** At the start of a list, an empty one. */
  value: unknown;
}

/** A streaming parser that hands each part to `onPart` and keeps none in memory. */
function parserFor(onPart: (part: BackupPart) => void): JSONParser {
  const parser = new JSONParser({ paths: ['$.kind', '$.format', '$.*.*'], keepStack: false });
  let [depth, tokens, field] = [0, 0, ''];
  parser.onToken = ({ token, value }) => {
    if (depth === 0 && token !== TokenType.LEFT_BRACE) throw new SyntaxError('Not one object');
    if (depth === 1 && token === TokenType.STRING) field = String(value);
    if (depth === 1 && token === TokenType.LEFT_BRACKET) onPart({ field, value: [] });
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > MAX_DEPTH + 2) refuse(backupErrors.tooDeep({ depth: MAX_DEPTH }));
    if (++tokens > MOST_TOKENS_IN_A_RECORD) refuse(backupErrors.recordTooLarge);
  };
  parser.onValue = ({ value, key, stack }) => {
    tokens = 0;
    onPart(stack.length === 2 ? { field, index: Number(key), value } : { field: String(key), value });
  };
  return parser;
}

/** Why a file that cannot be parsed is refused. A backup names its kind near one end, in whatever encoding. */
async function causeOf(file: Blob, ifBackup: Message): Promise<Message> {
  const ends = await Promise.all([file.slice(0, CHUNK_BYTES).text(), file.slice(-CHUNK_BYTES).text()]);
  const text = ends.join('').trim();
  if (text === '') return backupErrors.empty;
  if (text.startsWith('[') || !text.replaceAll('\0', '').includes(KIND)) return backupErrors.notABackup;
  return text.includes('\0') ? backupErrors.notUtf8 : ifBackup;
}

/** A file's parts in order, a chunk of the file at a time. `share` is the fraction read so far. */
export async function* partsOf(file: Blob): AsyncGenerator<{ parts: BackupPart[]; share: number }> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const parts: BackupPart[] = [];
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
      refuse(await causeOf(file, text === undefined ? backupErrors.notUtf8 : backupErrors.notJson));
    }
    yield { parts: parts.splice(0), share: end / file.size };
  }
  if (!parser.isEnded) refuse(await causeOf(file, backupErrors.notJson));
}

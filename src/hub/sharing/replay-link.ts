import type { Message } from '../../core/catalogue.ts';
import { GameError } from '../../core/errors.ts';
import { sharingMessages as m } from '../messages/sharing.ts';

const VERSION = 1;
/** Chat apps and mail servers start to cut links at about this length. */
export const LONGEST_CODE = 8000;
export const LONGEST_INFLATED = 1_000_000;
/** A stream inflates all of a chunk at once, by a factor of up to 1,032, so it gets small ones. */
const CHUNK = 256;

const refuse = (reason: Message): never => {
  throw new GameError('bad-replay', reason);
};

/** A replay as `<version>.<length>.<deflated, in base64url>`, or nothing if that is too long for a link. */
export async function packReplay(replay: string): Promise<string | undefined> {
  const plain = new Blob([replay]);
  if (plain.size > LONGEST_INFLATED) return undefined;
  const packed = await new Response(
    plain.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const binary = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join('');
  const data = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const code = `${VERSION}.${data.length}.${data}`;
  return code.length > LONGEST_CODE ? undefined : code;
}

/** The replay text in a code. Rejects with the cause. Line wraps and trailing punctuation do no harm. */
export async function unpackReplay(code: string): Promise<string> {
  if (code.length > 2 * LONGEST_CODE) refuse(m.linkTooLarge);
  const tidy = code.replace(/[\s\p{Cf}]/gu, '');
  const [version, length = '', data = ''] = tidy.split('.');
  if (Number(version) > VERSION) refuse(m.linkTooNew);
  if (/^\d*(\.\d*)?$/.test(tidy) || data.replace(/(?<!…)…+$/, '').length < Number(length))
    refuse(m.linkCutShort);

  if (Number(version) !== VERSION) refuse(m.linkDamaged);
  const text = await inflate(data.slice(0, Number(length))).catch(() => refuse(m.linkDamaged));
  return text ?? refuse(m.linkTooLarge);
}

/** Gives up, with nothing, as soon as the text outgrows its limit. */
async function inflate(data: string): Promise<string | undefined> {
  const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  let fed = 0;
  const chunks = new ReadableStream<BufferSource>({
    pull: (queue) => (fed < bytes.length ? queue.enqueue(bytes.slice(fed, (fed += CHUNK))) : queue.close()),
  });
  const reader = chunks.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > LONGEST_INFLATED) return void reader.cancel().catch(() => {});
    parts.push(next.value);
  }
  return new Blob(parts).text();
}

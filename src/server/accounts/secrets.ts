import { createHash, randomBytes } from 'node:crypto';

/** Crockford's base 32, which has no two characters that look alike. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export const newId = (): string => randomBytes(12).toString('base64url');

export const newToken = (): string => randomBytes(32).toString('base64url');

/** In groups of four characters, which hold 20 bits each. */
export const newCode = (groups: number): string =>
  Array.from({ length: groups }, () =>
    Array.from(randomBytes(4), (byte) => ALPHABET[byte % 32]).join(''),
  ).join('-');

/** Secrets are random and not chosen by people, so a fast hash with no salt is enough. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

/** The same however the code was typed or pasted. */
export const hashOfCode = (typed: string): string =>
  hashOf(
    typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^\p{L}\p{N}]/gu, '')
      .replaceAll('O', '0')
      .replace(/[IL]/g, '1'),
  );

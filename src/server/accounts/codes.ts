import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyReply } from 'fastify';
import type { Account } from '../../progress/protocol.ts';
import { Refused, tooMany } from '../refusal.ts';
import type { Context } from '../route.ts';
import type { CodeKind } from '../store/store.ts';
import { hashOf, hashOfCode, newCode } from './secrets.ts';

export const JOIN_SECONDS = 600;
/** From one address, over all processes. */
export const WRONG_GUESSES = { most: 10, milliseconds: 600_000 };

/** A join code has 40 bits, and a recovery code 120. */
const GROUPS = { join: 2, recovery: 6 };
const WRONG = {
  join: 'That code is wrong, used or out of date. Get a new one on the other device.',
  recovery: 'That recovery code is wrong, or has been replaced.',
};

/** Replaces the account's code of that kind. */
export async function issueCode({ store, now }: Context, kind: CodeKind, account: string): Promise<string> {
  const expires = kind === 'join' ? now() + JOIN_SECONDS * 1000 : undefined;
  for (;;) {
    const code = newCode(GROUPS[kind]);
    if (await store.accounts.setCode(kind, account, hashOfCode(code), expires)) return code;
  }
}

export async function redeemCode(
  { store, now }: Context,
  kind: CodeKind,
  code: string,
  reply: FastifyReply,
): Promise<Account> {
  // Counted before it is tried, so that guesses sent all at once cannot slip past the limit.
  const guesser = `guesses/${hashOf(normalizeIP(reply.request.ip))}`;
  const { count, expires } = await store.count(guesser, WRONG_GUESSES.milliseconds);
  if (count > WRONG_GUESSES.most) {
    reply.header('retry-after', Math.ceil((expires - now()) / 1000));
    throw tooMany('wrong codes', expires - now());
  }
  const account = await store.accounts.redeemCode(kind, hashOfCode(code));
  if (!account) throw new Refused(403, 'wrong-code', WRONG[kind]);
  await store.count(guesser, WRONG_GUESSES.milliseconds, -1);
  return account;
}

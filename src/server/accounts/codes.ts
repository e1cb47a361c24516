import type { Message } from '../../core/catalogue.ts';
import { ApiError, tooMany } from '../errors.ts';
import { accountErrors } from '../messages/accounts.ts';
import { limitErrors } from '../messages/limits.ts';
import type { ServerContext } from '../route.ts';
import type { CodeKind, CodeRow } from '../store/tables.ts';
import { hashOf, hashOfCode, newCode } from './secrets.ts';

export const JOIN_SECONDS = 600;
export const INVITE_DAYS = 30;
/** The limit for one address, over all processes. */
export const WRONG_GUESSES = { most: 10, milliseconds: 600_000 };

/** A group holds 20 bits. */
const KINDS: Record<CodeKind, { groups: number; seconds?: number; wrong: Message }> = {
  join: {
    groups: 2,
    seconds: JOIN_SECONDS,
    wrong: accountErrors.wrongJoinCode,
  },
  invite: {
    groups: 3,
    seconds: INVITE_DAYS * 86_400,
    wrong: accountErrors.wrongInvite,
  },
  recovery: { groups: 6, wrong: accountErrors.wrongRecoveryCode },
};

type CodeContext = Pick<ServerContext, 'store' | 'now'>;

/** Replaces the account's code of that kind. An invitation has no account, and replaces nothing. */
export async function issueCode(
  { store, now }: CodeContext,
  kind: CodeKind,
  account: string | null,
): Promise<string> {
  const { groups, seconds } = KINDS[kind];
  const expires = seconds ? now() + seconds * 1000 : null;
  for (;;) {
    const code = newCode(groups);
    if (await store.accounts.setCode({ hash: hashOfCode(code), kind, account, expires })) return code;
  }
}

export async function redeemCode(
  { store, now }: CodeContext,
  kind: CodeKind,
  code: string,
  address: string,
): Promise<CodeRow> {
  // Counted before it is tried, so that guesses sent all at once cannot slip past the limit.
  const guesser = `guesses/${hashOf(address)}`;
  const { count, expires } = await store.count(guesser, WRONG_GUESSES.milliseconds);
  if (count > WRONG_GUESSES.most) throw tooMany(limitErrors.wrongCodes, expires - now());
  const row = await store.accounts.redeemCode(kind, hashOfCode(code));
  if (!row) throw new ApiError(403, 'wrong-code', KINDS[kind].wrong);
  await store.count(guesser, WRONG_GUESSES.milliseconds, -1);
  return row;
}

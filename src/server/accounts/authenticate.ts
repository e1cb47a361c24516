import type { Account } from '../../progress/protocol.ts';
import { ApiError } from '../errors.ts';
import { accountErrors } from '../messages/accounts.ts';
import type { StoreBackend } from '../store/store.ts';
import type { AccountRow } from '../store/tables.ts';
import { hashOf } from './secrets.ts';

/** What a player is told of their account. */
export const accountOf = ({ id, nickname, leaderboards, nameFixed }: AccountRow): Account => ({
  id,
  nickname,
  ...(leaderboards !== null && { leaderboards: leaderboards === 1 }),
  ...(nameFixed === 1 && { nameFixed: true }),
});

export function requireActive(account: AccountRow | undefined): AccountRow {
  if (!account) throw new ApiError(401, 'signed-out', accountErrors.signedOut);
  if (account.banned) throw new ApiError(403, 'banned', accountErrors.banned);
  return account;
}

/** The account behind a request. A handler reaches data only through its id. */
export async function authenticate({ accounts }: StoreBackend, authorization = ''): Promise<AccountRow> {
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!token) throw new ApiError(401, 'signed-out', accountErrors.noToken);
  return requireActive(await accounts.findDevice(hashOf(token)));
}

import type { Account } from '../../progress/protocol.ts';
import { ApiError } from '../errors.ts';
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
  if (!account) throw new ApiError(401, 'signed-out', 'This device has been signed out.');
  if (account.banned)
    throw new ApiError(
      403,
      'banned',
      'The server’s owner has banned this account. Your progress stays on this device.',
    );
  return account;
}

/** The account behind a request. A handler reaches data only through its id. */
export async function authenticate({ accounts }: StoreBackend, authorization = ''): Promise<AccountRow> {
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!token) throw new ApiError(401, 'signed-out', 'This needs a token, sent as "Authorization: Bearer …".');
  return requireActive(await accounts.findDevice(hashOf(token)));
}

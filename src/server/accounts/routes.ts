import { ApiError } from '../errors.ts';
import { object, STRING } from '../json-schema.ts';
import { accountErrors } from '../messages/accounts.ts';
import { route, type ServerContext } from '../route.ts';
import type { AccountChanges } from '../store/store.ts';
import { accountOf } from './authenticate.ts';
import { issueCode, JOIN_SECONDS } from './codes.ts';
import { cleanNickname } from './names.ts';
import { BODIES, REPLIES } from './schemas.ts';

export function deviceRoutes(context: ServerContext): void {
  const options = { access: 'device', perMinute: 30 } as const;
  route(context, 'POST /api/account/join-code', {
    ...options,
    summary: 'Replace the join code',
    reply: REPLIES.joinCode,
    handle: async ({ account }) => ({
      code: await issueCode(context, 'join', account.id),
      seconds: JOIN_SECONDS,
    }),
  });
  route(context, 'POST /api/account/recovery-code', {
    ...options,
    summary: 'Replace the recovery code',
    reply: REPLIES.recovery,
    handle: async ({ account }) => ({ recoveryCode: await issueCode(context, 'recovery', account.id) }),
  });
  route(context, 'DELETE /api/account/devices/:id', {
    ...options,
    summary: 'Sign a device out',
    params: object({ id: STRING }),
    async handle({ account, params }) {
      if (!(await context.store.accounts.removeDevice(account.id, params.id)))
        throw new ApiError(404, 'not-found', accountErrors.noSuchDevice);
      // Replaces the join code with one that nobody knows, so the device cannot come back with a code that it asked for earlier.
      await issueCode(context, 'join', account.id);
    },
  });
}

export function accountRoutes(context: ServerContext): void {
  const { accounts, scores } = context.store;
  const options = { access: 'device', perMinute: 120 } as const;
  route(context, 'GET /api/account', {
    ...options,
    summary: 'The account and its devices',
    reply: REPLIES.overview,
    handle: async ({ account }) => ({
      account: accountOf(account),
      devices: (await accounts.devices(account.id)).map(({ id, name, created }) => ({ id, name, created })),
    }),
  });
  route(context, 'PATCH /api/account', {
    ...options,
    summary: 'Change the nickname, or join or leave the leaderboards',
    body: BODIES.change,
    reply: REPLIES.account,
    async handle({ account, body: { nickname, leaderboards } }) {
      const changes: AccountChanges = {
        ...(nickname !== undefined && { nickname: cleanNickname(nickname) }),
        ...(leaderboards !== undefined && { leaderboards: leaderboards ? 1 : 0 }),
      };
      if (changes.nickname && account.nameFixed)
        throw new ApiError(403, 'name-fixed', accountErrors.nameFixed);
      if (Object.keys(changes).length > 0) await accounts.update(account.id, changes);
      if (leaderboards === false) await scores.remove(account.id);
      return accountOf({ ...account, ...changes });
    },
  });
  route(context, 'DELETE /api/account', {
    ...options,
    summary: 'Delete the account and all its data',
    handle: ({ account }) => accounts.delete(account.id),
  });
}

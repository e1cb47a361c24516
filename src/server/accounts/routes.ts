import * as v from 'valibot';
import type { Account, Calls, Credentials } from '../../progress/protocol.ts';
import { Refused } from '../refusal.ts';
import { type Context, route } from '../route.ts';
import { issueCode, JOIN_SECONDS, redeemCode } from './codes.ts';
import { BODIES, REPLIES } from './schemas.ts';
import { hashOf, newId, newToken } from './secrets.ts';

type Reply<Line extends keyof Calls> = Promise<Calls[Line]['reply']>;

/** One more signs out the oldest, so that a recovery code always works. */
export const MOST_DEVICES = 50;

async function signIn({ store, now }: Context, account: Account, name: string): Promise<Credentials> {
  const earlier = await store.accounts.devices(account.id);
  for (const { id } of earlier.slice(0, 1 - MOST_DEVICES)) await store.accounts.removeDevice(account.id, id);
  const [id, token] = [newId(), newToken()];
  await store.accounts.addDevice(account.id, { id, name, created: now() }, hashOf(token));
  return { account, device: id, token };
}

function waysIn(context: Context): void {
  const terms = { method: 'POST', access: 'anybody', perMinute: 20 } as const;
  route(
    context,
    {
      ...terms,
      url: '/api/account',
      summary: 'Create an account',
      body: BODIES.create,
      reply: REPLIES.created,
    },
    async ({ body }): Reply<'POST /api/account'> => {
      const account = { id: newId(), nickname: body.nickname };
      await context.store.accounts.create(account);
      const recoveryCode = await issueCode(context, 'recovery', account.id);
      return { ...(await signIn(context, account, body.deviceName)), recoveryCode };
    },
  );
  for (const [kind, url] of [
    ['join', '/api/account/join'],
    ['recovery', '/api/account/recover'],
  ] as const) {
    route(
      context,
      {
        ...terms,
        url,
        summary: `Sign in with a ${kind} code`,
        body: BODIES.code,
        reply: REPLIES.credentials,
      },
      async ({ body, reply }) =>
        signIn(context, await redeemCode(context, kind, body.code, reply), body.deviceName),
    );
  }
}

function waysToOtherDevices(context: Context): void {
  const terms = { method: 'POST', access: 'device', perMinute: 30 } as const;
  route(
    context,
    { ...terms, url: '/api/account/join-code', summary: 'Replace the join code', reply: REPLIES.joinCode },
    async ({ caller }): Reply<'POST /api/account/join-code'> => ({
      code: await issueCode(context, 'join', caller.account.id),
      seconds: JOIN_SECONDS,
    }),
  );
  route(
    context,
    {
      ...terms,
      url: '/api/account/recovery-code',
      summary: 'Replace the recovery code',
      reply: REPLIES.recovery,
    },
    async ({ caller }): Reply<'POST /api/account/recovery-code'> => ({
      recoveryCode: await issueCode(context, 'recovery', caller.account.id),
    }),
  );
  route(
    context,
    {
      ...terms,
      method: 'DELETE',
      url: '/api/account/devices/:id',
      summary: 'Sign a device out',
      params: v.object({ id: v.string() }),
      reply: null,
    },
    async ({ caller: { account }, params }) => {
      if (!(await context.store.accounts.removeDevice(account.id, params.id)))
        throw new Refused(404, 'not-found', 'This account has no such device.');
      // Nobody is told the new code. The device could have come back with one that it had asked for.
      await issueCode(context, 'join', account.id);
    },
  );
}

export function accountRoutes(context: Context): void {
  const { store } = context;
  const terms = { url: '/api/account', access: 'device', perMinute: 120 } as const;
  waysIn(context);
  waysToOtherDevices(context);
  route(
    context,
    { ...terms, method: 'GET', summary: 'The account and its devices', reply: REPLIES.overview },
    async ({ caller: { account } }): Reply<'GET /api/account'> => ({
      account,
      devices: await store.accounts.devices(account.id),
    }),
  );
  route(
    context,
    {
      ...terms,
      method: 'PATCH',
      summary: 'Change the nickname',
      body: BODIES.rename,
      reply: REPLIES.account,
    },
    async ({ caller: { account }, body: { nickname } }): Reply<'PATCH /api/account'> => {
      await store.accounts.rename(account.id, nickname);
      return { id: account.id, nickname };
    },
  );
  route(
    context,
    { ...terms, method: 'DELETE', summary: 'Delete the account and all its data', reply: null },
    ({ caller }) => store.deleteAccount(caller.account.id),
  );
}

// The ways in for a device with no token: a new account, a join code or a recovery code.
import type { Credentials } from '../../progress/protocol.ts';
import { ApiError } from '../errors.ts';
import { accountErrors } from '../messages/accounts.ts';
import { route, type ServerContext } from '../route.ts';
import type { AccountRow } from '../store/tables.ts';
import { newAccount } from '../store/version-vector.ts';
import { accountOf, requireActive } from './authenticate.ts';
import { issueCode, redeemCode } from './codes.ts';
import { cleanDeviceName, cleanNickname } from './names.ts';
import { BODIES, REPLIES } from './schemas.ts';
import { hashOf, newId, newToken } from './secrets.ts';

/** One more signs out the oldest, so that a recovery code always works. */
export const MOST_DEVICES = 50;
/** Roughly the size of a new account's rows, with one device and one code. */
const BYTES_AN_ACCOUNT = 1000;

async function signIn(context: ServerContext, account: AccountRow, name: string): Promise<Credentials> {
  const { accounts } = context.store;
  const earlier = await accounts.devices(account.id);
  for (const { id } of earlier.slice(0, 1 - MOST_DEVICES)) await accounts.removeDevice(account.id, id);
  const [id, token, created] = [newId(), newToken(), context.now()];
  await accounts.addDevice({ tokenHash: hashOf(token), id, account: account.id, name, created });
  return { account: accountOf(account), device: id, token };
}

/** An invitation skips the limit for each address, so a whole school can sign up from one. */
async function requireSignUpAllowed(context: ServerContext, address: string, invite?: string): Promise<void> {
  const { signUps } = context.config;
  if (signUps === 'closed') throw new ApiError(403, 'sign-ups-closed', accountErrors.signUpsClosed);
  if (invite?.trim()) await redeemCode(context, 'invite', invite, address);
  else if (signUps === 'open') await context.limits.countNewAccount(address);
  else throw new ApiError(403, 'invite-needed', accountErrors.inviteNeeded);
}

export function signInRoutes(context: ServerContext): void {
  const { store, limits, now } = context;
  const options = { access: 'anybody', perMinute: 20 } as const;
  route(context, 'POST /api/account', {
    ...options,
    summary: 'Create an account',
    body: BODIES.create,
    reply: REPLIES.created,
    async handle({ body, address }) {
      const account = newAccount(newId(), cleanNickname(body.nickname), now());
      const deviceName = cleanDeviceName(body.deviceName);
      await limits.storing(address, async (onGrowth) => {
        onGrowth(BYTES_AN_ACCOUNT);
        await requireSignUpAllowed(context, address, body.invite);
        await store.accounts.create(account);
      });
      const recoveryCode = await issueCode(context, 'recovery', account.id);
      return { ...(await signIn(context, account, deviceName)), recoveryCode };
    },
  });
  const endpoints = { join: 'POST /api/account/join', recovery: 'POST /api/account/recover' } as const;
  for (const kind of ['join', 'recovery'] as const) {
    route(context, endpoints[kind], {
      ...options,
      summary: `Sign in with a ${kind} code`,
      body: BODIES.code,
      reply: REPLIES.credentials,
      async handle({ body, address }) {
        const deviceName = cleanDeviceName(body.deviceName);
        const { account } = await redeemCode(context, kind, body.code, address);
        return signIn(context, requireActive(await store.accounts.get(account!)), deviceName);
      },
    });
  }
}

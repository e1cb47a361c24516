// What the player can do with an account. Each action resolves to words for them, and none rejects.
import { type Credentials, type Device, type JoinCode, LONGEST_NICKNAME } from '../../progress/protocol.ts';
import type { Notice } from '../backup/actions.ts';
import { serverAddress } from './address.ts';
import { call, request } from './api.ts';
import { connection } from './connection.ts';
import { causeOf, CloudError } from './error.ts';

const SYSTEMS = {
  iPhone: 'iPhone',
  iPad: 'iPad',
  Android: 'Android',
  Windows: 'Windows',
  CrOS: 'Chromebook',
  Mac: 'Mac',
  Linux: 'Linux',
};
const BROWSERS = {
  Edg: 'Edge',
  Firefox: 'Firefox',
  FxiOS: 'Firefox',
  Chrome: 'Chrome',
  CriOS: 'Chrome',
  Safari: 'Safari',
};

function deviceName(): string {
  const found = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1];
  const program = matchMedia('(display-mode: standalone)').matches ? 'App' : (found(BROWSERS) ?? 'Browser');
  return `${program} on ${found(SYSTEMS) ?? 'a device'}`;
}

async function attempt(action: () => Promise<string | void>): Promise<Notice> {
  try {
    return { text: (await action()) ?? '' };
  } catch (error) {
    return { text: causeOf(error), failed: true };
  }
}

function required(typed: string, what: string): string {
  if (typed.trim() === '') throw new CloudError('empty', `Enter ${what} first.`);
  return typed.trim();
}

function nicknameIn(typed: string): string {
  const nickname = required(typed, 'a nickname').normalize().replace(/\s+/g, ' ');
  if (Array.from(nickname).length <= LONGEST_NICKNAME) return nickname;
  throw new CloudError('too-long', `A nickname has at most ${LONGEST_NICKNAME} characters.`);
}

class Account {
  /** Held only in memory, until the player says that they have kept it. */
  recoveryCode?: string;
  devices?: Device[];
  /** `until` is by `performance.now()`. */
  invitation?: JoinCode & { until: number };

  nameServer(typed: string): Promise<Notice> {
    return attempt(async () => {
      const server = serverAddress(required(typed, 'the server’s address'), location.protocol);
      const { name } = await call('GET /api/health', undefined, { server });
      if (name !== 'pocket-arcade') throw new CloudError('strange-reply', 'That is not an arcade server.');
      connection.nameServer(server);
    });
  }

  create(nickname: string): Promise<Notice> {
    return attempt(async () => {
      const body = { nickname: nicknameIn(nickname), deviceName: deviceName() };
      const reply = await call('POST /api/account', body);
      this.#begin(reply, connection.server!);
      this.recoveryCode = reply.recoveryCode;
    });
  }

  enter(way: 'join' | 'recover', code: string, server = connection.server!): Promise<Notice> {
    return attempt(async () => {
      const body = { code: required(code, 'the code'), deviceName: deviceName() };
      this.#begin(await call(`POST /api/account/${way}`, body, { server }), server);
      if (server !== connection.ownServer) connection.nameServer(server);
    });
  }

  refresh(): Promise<Notice> {
    return attempt(async () => {
      const { account, devices } = await call('GET /api/account');
      // A code works once, so a new device has used it up.
      if (this.devices && devices.length > this.devices.length) this.invitation = undefined;
      this.devices = devices;
      const { session } = connection;
      if (session?.account.id === account.id && session.account.nickname !== account.nickname)
        connection.signIn({ ...session, account });
    });
  }

  rename(nickname: string): Promise<Notice> {
    return attempt(async () => {
      const account = await call('PATCH /api/account', { nickname: nicknameIn(nickname) });
      if (connection.session) connection.signIn({ ...connection.session, account });
      return `You are now ${account.nickname}.`;
    });
  }

  invite(): Promise<Notice> {
    return attempt(async () => {
      const asked = performance.now();
      const reply = await call('POST /api/account/join-code');
      this.invitation = { ...reply, until: asked + reply.seconds * 1000 };
    });
  }

  replaceRecoveryCode(): Promise<Notice> {
    return attempt(async () => {
      this.recoveryCode = (await call('POST /api/account/recovery-code')).recoveryCode;
    });
  }

  signOut({ id, name }: Device): Promise<Notice> {
    return attempt(async () => {
      await request(`DELETE /api/account/devices/${encodeURIComponent(id)}`);
      this.devices = this.devices?.filter((device) => device.id !== id);
      // The server has cancelled it, in case that device had seen it.
      this.invitation = undefined;
      return `${name} is signed out.`;
    });
  }

  /** It works with no network too. */
  turnOff(): Promise<Notice> {
    return attempt(async () => {
      const line = `DELETE /api/account/devices/${connection.session!.device}`;
      const told = request(line).then(
        () => '',
        (error) => ` ${causeOf(error)} The account may still list this device.`,
      );
      connection.signOut();
      return `Sync is off. Your progress is still on this device.${await told}`;
    });
  }

  delete(): Promise<Notice> {
    return attempt(async () => {
      await call('DELETE /api/account');
      connection.signOut();
      return 'The account and its data are deleted. Your progress is still on this device.';
    });
  }

  #begin(credentials: Credentials, server: string): void {
    this.recoveryCode = this.devices = this.invitation = undefined;
    connection.signIn({ ...credentials, server });
  }
}

export const account = new Account();

// What the player can do with an account. Each action resolves to how it went, and none rejects.
import type { Message } from '../../core/catalogue.ts';
import {
  type Credentials,
  type Device,
  type JoinCode,
  LONGEST_NICKNAME,
  type SignUps,
} from '../../progress/protocol.ts';
import { randomId } from '../../storage/database.ts';
import { accountMessages as m } from '../messages/account.ts';
import type { ActionResult } from '../state/action-result.ts';
import { readJoinLink, serverAddress } from './address.ts';
import { call, request } from './api.ts';
import { connection } from './connection.ts';
import { deviceName, withUniqueNames } from './device-names.ts';
import { causeOf, CloudError } from './error.ts';

const SIGN_UPS_BY_REFUSAL: Partial<Record<string, SignUps>> = {
  'invite-needed': 'invite',
  'sign-ups-closed': 'closed',
};

async function attempt(action: () => Promise<Message | void>): Promise<ActionResult> {
  try {
    return { message: (await action()) ?? undefined };
  } catch (error) {
    return { message: causeOf(error), failed: true };
  }
}

function required(typed: string, ifEmpty: Message): string {
  if (typed.trim() === '') throw new CloudError('empty', ifEmpty);
  return typed.trim();
}

function nicknameIn(typed: string): string {
  const nickname = required(typed, m.enterNickname).normalize().replace(/\s+/g, ' ');
  if (Array.from(nickname).length <= LONGEST_NICKNAME) return nickname;
  throw new CloudError('too-long', m.nicknameTooLong({ limit: LONGEST_NICKNAME }));
}

class Account {
  /** Held only in memory, until the player says that they have kept it. */
  recoveryCode?: string;
  devices?: Device[];
  /** Unknown until the player has asked the server for something. */
  signUps?: SignUps;
  /** `until` is by `performance.now()`. */
  invitation?: JoinCode & { until: number };

  nameServer(typed: string): Promise<ActionResult> {
    return attempt(async () => {
      const { protocol } = location;
      const server =
        readJoinLink(typed, protocol)?.server ?? serverAddress(required(typed, m.enterAddress), protocol);
      const { name, signUps } = await call('GET /api/health', undefined, { server });
      if (name !== 'pocket-arcade') throw new CloudError('strange-reply', m.notAnArcade);
      this.signUps = signUps;
      connection.nameServer(server);
    });
  }

  checkSignUps(): Promise<ActionResult> {
    return attempt(async () => {
      this.signUps = (await call('GET /api/health')).signUps;
      return this.signUps === 'closed' ? m.stillClosed : undefined;
    });
  }

  /** `invite` is undefined where the page has no field for it. */
  create(nickname: string, invite?: string): Promise<ActionResult> {
    return attempt(async () => {
      const body = {
        nickname: nicknameIn(nickname),
        deviceName: deviceName(),
        invite: invite === undefined ? undefined : required(invite, m.enterInvitation),
      };
      const reply = await call('POST /api/account', body).catch((error: CloudError) => {
        this.signUps = SIGN_UPS_BY_REFUSAL[error.code] ?? this.signUps;
        throw error;
      });
      this.#begin(reply, connection.server!);
      this.recoveryCode = reply.recoveryCode;
    });
  }

  enter(way: 'join' | 'recover', code: string, server = connection.server!): Promise<ActionResult> {
    return attempt(async () => {
      const link = readJoinLink(code, globalThis.location?.protocol);
      // The code would be of no use to this server, and is not for its eyes.
      if (link && link.server !== server)
        throw new CloudError('bad-address', m.linkForOtherServer({ host: new URL(link.server).host }));
      const body = { code: link?.code ?? required(code, m.enterCode), deviceName: deviceName() };
      this.#begin(await call(`POST /api/account/${way}`, body, { server }), server);
      if (server !== connection.ownServer) connection.nameServer(server);
    });
  }

  refresh(): Promise<ActionResult> {
    return attempt(async () => {
      const { session } = connection;
      const { account, devices } = await call('GET /api/account');
      if (session?.token !== connection.session?.token) return;
      // A code works once, so a new device has used it up.
      if (this.devices && devices.length > this.devices.length) this.invitation = undefined;
      this.devices = withUniqueNames(devices);
      // The reply may be older than a change that was made meanwhile.
      if (session === connection.session) connection.update(account);
    });
  }

  rename(nickname: string): Promise<ActionResult> {
    return attempt(async () => {
      const account = await call('PATCH /api/account', { nickname: nicknameIn(nickname) });
      connection.update(account);
      return m.renamed({ nickname: account.nickname });
    });
  }

  chooseLeaderboards(leaderboards: boolean): Promise<ActionResult> {
    return attempt(async () => {
      connection.update(await call('PATCH /api/account', { leaderboards }));
      return leaderboards ? m.joinedLeaderboards : m.leftLeaderboards;
    });
  }

  invite(): Promise<ActionResult> {
    return attempt(async () => {
      const asked = performance.now();
      const reply = await call('POST /api/account/join-code');
      this.invitation = { ...reply, until: asked + reply.seconds * 1000 };
    });
  }

  replaceRecoveryCode(): Promise<ActionResult> {
    return attempt(async () => {
      this.recoveryCode = (await call('POST /api/account/recovery-code')).recoveryCode;
    });
  }

  signOut({ id, name }: Device): Promise<ActionResult> {
    return attempt(async () => {
      await request(`DELETE /api/account/devices/${encodeURIComponent(id)}`);
      this.devices = this.devices?.filter((device) => device.id !== id);
      // The server has cancelled it, in case that device had seen it.
      this.invitation = undefined;
      return m.deviceSignedOut({ device: name });
    });
  }

  /** It makes no request, and keeps the sign-in. */
  turnOff(): Promise<ActionResult> {
    return attempt(async () => {
      connection.turnOff();
      return m.turnedOff;
    });
  }

  /** Nothing was queued while sync was off, so the device takes a new checkpoint, and joins as a new one would. */
  goBack(): Promise<ActionResult> {
    return attempt(async () => {
      const dormant = connection.dormant!;
      const { server, token } = dormant;
      const { account, devices } = await call('GET /api/account', undefined, { server, token });
      if (connection.dormant?.token !== token) return;
      this.devices = withUniqueNames(devices);
      connection.signIn({ ...dormant, account, bookmark: randomId() });
    });
  }

  /** Ends the dormant sign-in. It works with no network too. */
  forget(): Promise<ActionResult> {
    return attempt(async () => {
      const { server, device, token } = connection.dormant!;
      const line = `DELETE /api/account/devices/${encodeURIComponent(device)}`;
      const result = request(line, { server, token }).then(
        () => m.forgotten,
        ({ code, reason }: CloudError) =>
          code === 'signed-out' ? m.forgotten : m.forgottenHereOnly({ cause: reason }),
      );
      connection.signOut();
      return result;
    });
  }

  delete(): Promise<ActionResult> {
    return attempt(async () => {
      await call('DELETE /api/account');
      connection.signOut();
      return m.deleted;
    });
  }

  #begin(credentials: Credentials, server: string): void {
    this.recoveryCode = this.devices = this.invitation = undefined;
    connection.signIn({ ...credentials, server });
  }
}

export const account = new Account();

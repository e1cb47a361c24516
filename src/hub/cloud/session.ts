import type { Credentials } from '../../progress/protocol.ts';
import type { SignIn } from '../../storage/outbox.ts';

export interface Session extends Credentials {
  /** The only server that ever gets the token. */
  server: string;
  /** Names the outbox's checkpoint in place of `device`. It is new each time that the device goes back. */
  bookmark?: string;
  /** How often this device has seen the account join the leaderboards. */
  joinings?: number;
}

/** A session, as sync and the sending of runs know it. */
export interface SyncIdentity extends SignIn {
  /** Undefined while the account is off the leaderboards. It changes each time that it joins them. */
  joined?: number;
}

export const identityOf = ({
  account,
  device,
  bookmark,
  joinings = 0,
}: Omit<Session, 'server'>): SyncIdentity => ({
  account: account.id,
  device: bookmark ?? device,
  joined: account.leaderboards === true ? joinings : undefined,
});

export const isSameIdentity = (a: SyncIdentity | undefined, b: SyncIdentity | undefined): boolean =>
  a?.account === b?.account && a?.device === b?.device && a?.joined === b?.joined;

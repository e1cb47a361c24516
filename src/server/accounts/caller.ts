import type { Account, Device } from '../../progress/protocol.ts';
import { Refused } from '../refusal.ts';
import type { Store } from '../store/store.ts';
import { hashOf } from './secrets.ts';

/** The signed-in device behind a request. A handler reaches data only through this account's id. */
export interface Caller {
  account: Account;
  device: Device;
}

export async function authenticate(store: Store, authorization = ''): Promise<Caller> {
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!token) throw new Refused(401, 'signed-out', 'This needs a token, sent as "Authorization: Bearer …".');
  const caller = await store.accounts.findDevice(hashOf(token));
  if (!caller) throw new Refused(401, 'signed-out', 'This device has been signed out.');
  return caller;
}

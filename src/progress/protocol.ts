// What the app and the server say to each other about accounts and sync. Every body is JSON. A device proves
// itself with `Authorization: Bearer <token>`; there are no cookies, so any origin may call the API.
import type { Message } from '../core/catalogue.ts';
import type { Archive } from './archive.ts';

/**
 * The server adds `<meta name="pocket-arcade-server" content="./">` to the page that it serves, and the service
 * worker caches that page. Resolve `content` against the page's address, then add `api/…`. A static host has no such tag.
 */
export const SERVER_META = 'pocket-arcade-server';

/** In characters. */
export const LONGEST_NICKNAME = 24;
export const LONGEST_DEVICE_NAME = 60;

/** The most that one sync request may carry. Send more as several requests, in any order. */
export const SYNC_LIMITS = { bytes: 4_000_000, records: 2000, recordBytes: 1_000_000 } as const;

/** The body of every reply whose status is 400 or more. A 429 or 503 also has `Retry-After`, in seconds. */
export interface ErrorReply {
  /** Such as `bad-request`, `signed-out` (401), `banned` (403), `server-full` (507), `wrong-code`, `too-large`, `account-full` or `too-many-requests`. */
  code: string;
  /** In English, and fit to show to a player. */
  message: string;
  /** The same, for translation. An older server sends none, so read it with `serverMessage`. */
  reason?: Message;
}

/** Who may make an account: anybody, those with an invitation from the server's owner, or nobody. */
export type SignUps = 'open' | 'invite' | 'closed';

/** It comes with status 503, and is an `ErrorReply` too, unless `status` is `ok`. */
export interface Health {
  name: 'pocket-arcade';
  version: string;
  status: 'ok' | 'writes-failing' | 'checks-starved';
  signUps: SignUps;
  /** Whether hints can be explained further. */
  coach: boolean;
  /** How long the server may take over an explanation. */
  coachSeconds: number;
}

export interface Account {
  id: string;
  nickname: string;
  /** Whether the player has chosen to be on the leaderboards. Absent until they have chosen, and then the app sends no run. */
  leaderboards?: boolean;
  /** The server's owner has set the nickname, and the player cannot change it. */
  nameFixed?: boolean;
}

export interface Device {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  created: number;
}

export interface Credentials {
  account: Account;
  /** The id of the device that the token stands for. */
  device: string;
  token: string;
}

export interface CodeSignIn {
  /** As a person types it: case, spaces and dashes make no difference. */
  code: string;
  deviceName: string;
}

export interface JoinCode {
  /** It works once, as in `7K3M-9QXA`. */
  code: string;
  /** How long it lasts. */
  seconds: number;
}

export interface SyncRequest {
  /** From the last reply. Without it, the reply starts at the account's first record. */
  cursor?: string;
  /** Records that the server may lack. Sending one twice is harmless. */
  changes?: Partial<Archive>;
  /** The ids of the results in `changes` whose replays a full account should take too. */
  essential?: string[];
}

export interface SyncReply {
  /** Store it together with `changes`. */
  cursor: string;
  /** A page of the records since the request's cursor, to merge in. It leaves out those that the request sent. */
  changes: Partial<Archive>;
  /** Another page waits. */
  more: boolean;
  /** With `more`: at most this many records are still to come. */
  left?: number;
  /** The account is full, so it takes only essential replays. */
  full?: true;
  /** The ids of the results that it took without their replays. */
  withheld?: string[];
  /** The server has lost records since it gave that cursor, as when it is put back from a backup: send everything again. */
  reset?: true;
}

/** Only health, creating, joining and recovering need no token. An undefined reply is a 204. */
export interface Calls {
  'GET /api/health': { body: undefined; reply: Health };
  /** The recovery code is shown this once. */
  'POST /api/account': {
    /** Refused with 403 as `sign-ups-closed`, `invite-needed` or `wrong-code`. */
    body: { nickname: string; deviceName: string; invite?: string };
    reply: Credentials & { recoveryCode: string };
  };
  'GET /api/account': { body: undefined; reply: { account: Account; devices: Device[] } };
  /** `leaderboards: false` removes the account's rows and their replays, and has further runs refused as `off-the-boards` (403). */
  'PATCH /api/account': { body: { nickname?: string; leaderboards?: boolean }; reply: Account };
  'DELETE /api/account': { body: undefined; reply: undefined };
  'POST /api/account/join-code': { body: undefined; reply: JoinCode };
  /** Replaces the recovery code. */
  'POST /api/account/recovery-code': { body: undefined; reply: { recoveryCode: string } };
  'POST /api/account/join': { body: CodeSignIn; reply: Credentials };
  'POST /api/account/recover': { body: CodeSignIn; reply: Credentials };
  /** Signs out this device or another. */
  'DELETE /api/account/devices/:id': { body: undefined; reply: undefined };
  'POST /api/sync': { body: SyncRequest; reply: SyncReply };
}

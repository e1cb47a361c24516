// What the server keeps. SQLite's tables and MongoDB's collections have these names, and their columns these fields.
import type { TableName } from '../../progress/archive.ts';

type Flag = 0 | 1;

export interface AccountRow {
  id: string;
  nickname: string;
  /** Every time here is in milliseconds since 1970. */
  created: number;
  nameFixed: Flag;
  banned: Flag;
  /** Null until the player has chosen. */
  leaderboards: Flag | null;
  /** The sequence number of its latest change. */
  cursor: number;
  /** The size of its records as JSON. */
  bytes: number;
  /** See version-vector.ts. */
  lineage: string;
}

export interface DeviceRow {
  /** Every secret is stored as its SHA-256 hash. */
  tokenHash: string;
  id: string;
  account: string;
  name: string;
  created: number;
}

/** A join code or an invitation works once. A recovery code works until it is replaced. */
export type CodeKind = 'join' | 'recovery' | 'invite';

export interface CodeRow {
  hash: string;
  kind: CodeKind;
  /** Null in an invitation. */
  account: string | null;
  expires: number | null;
}

/** One record of a player's progress, as a device sent it. */
export interface RecordRow {
  account: string;
  kind: TableName;
  key: string;
  /** The run or level that it belongs to. */
  parent: string | null;
  sequence: number;
  bytes: number;
  json: string;
}

/** An account's row on one leaderboard. */
export interface ScoreRow {
  /** `<game>/<rules>/<period>/<day>`. */
  board: string;
  account: string;
  game: string;
  /** Lower is better, so a score is negated. Each breaks ties in the one before, and equal rows share a rank. */
  first: number;
  second: number;
  third: number;
  /** When these values were reached. Of a tie, the earliest is listed first. */
  date: number;
  seconds: number | null;
  /** The date of the daily that the replay is of. */
  daily: string | null;
  /** Deflated, in base 64. */
  replay: string;
  /** In a sum: the values of the best try at each level and daily, as JSON. */
  stars: string | null;
}

/** An account has sent this run to the leaderboards. */
export interface ClaimRow {
  fingerprint: string;
  account: string;
  game: string;
  /** The day that it was first filed under. */
  day: string;
  /** The owner has removed it. */
  removed: Flag;
}

export interface ServerRows {
  accounts: AccountRow;
  devices: DeviceRow;
  codes: CodeRow;
  records: RecordRow;
  scores: ScoreRow;
  claims: ClaimRow;
}

export type ServerTable = keyof ServerRows;

/** The tables whose rows are deleted with their account. */
export const OWNED: Exclude<ServerTable, 'accounts'>[] = ['devices', 'codes', 'records', 'scores', 'claims'];

/** Accounts come last, so that in a copy of a live database each has the cursor of its latest record. */
export const SERVER_TABLES: ServerTable[] = [...OWNED, 'accounts'];

/** Some rows of one table. */
export type Batch = { [Name in ServerTable]: [Name, ServerRows[Name][]] }[ServerTable];

/** What orders a board. The first three are the row's values. */
export const SCORE_ORDER = ['first', 'second', 'third', 'date', 'account'] as const;

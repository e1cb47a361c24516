import * as v from 'valibot';
import type { Origin } from '../core/game.ts';
import { hash } from '../core/random.ts';
import type { Entry, Report } from '../core/run.ts';
import { type Schema, whole } from '../core/schemas.ts';
import type { SettingValue } from '../core/settings.ts';
import type { Setup } from '../core/setup.ts';

/**
 * One step of a run's log. Each names its parent by digest, so two copies of a run share their
 * common steps, and neither can overwrite the other.
 */
export interface Link {
  run: string;
  digest: string;
  /** Empty in a run's first link. */
  parent: string;
  /** Absent in the link that closes a run. */
  entry?: Entry;
}

/** Where one copy of a run stands. */
export interface RunHead {
  format: number;
  id: string;
  /** Of its last link. */
  digest: string;
  game: string;
  origin: Origin;
  rules: number;
  tick: number;
  stateVersion: number;
  /** Dropped once the run is closed. */
  state?: unknown;
  report: Report;
  /** Only a ranked run sets a best score. */
  ranked: boolean;
  /** False once it is finished or given up. */
  open: boolean;
  /** A logical clock: the higher, the more recently played. */
  order: number;
  slot: string;
  /** The slot again, only while the run is open: IndexedDB cannot index a boolean. */
  openSlot?: string;
  /** Game and mode, only for an ordinary run. */
  track?: string;
}

/** A closed run, or a milestone in one that went on. */
export interface Result {
  format: number;
  id: string;
  game: string;
  run: string;
  /** Of the run's last link at that moment. */
  digest: string;
  setup: Setup;
  rules: number;
  ranked: boolean;
  report: Report;
  milestone?: { name: string; value: number };
  /** Milliseconds since 1970 by the device's clock. It is for display, and decides nothing. */
  date: number;
}

/** Coins spent on an assist. */
export interface Purchase {
  format: number;
  id: string;
  game: string;
  run: string;
  /** `hint`, or the name of a power-up. */
  item: string;
  /** What it was bought for, as `quote` names it. Free hints are counted by this. */
  board?: string;
  /** In coins. */
  price: number;
  /** Milliseconds since 1970 by the device's clock. */
  date: number;
}

/** A tombstone: this run, with its results and purchases, was erased. */
export interface Erasure {
  run: string;
}

/** Coins, stars, bests, streaks and achievements all derive from these two sets. */
export interface Books {
  results: readonly Result[];
  purchases: readonly Purchase[];
}

export interface StoredSetting {
  /** A game's tag, or `SHARED_SCOPE`. */
  scope: string;
  key: string;
  value: SettingValue;
  /** A logical clock for this key. */
  counter: number;
}

export const SHARED_SCOPE = 'arcade';

/** The part of a head that lists and lookups read. The rest is checked when the run resumes. */
export const headSummarySchema: Schema<unknown> = v.object({
  order: whole(),
  open: v.boolean(),
  origin: v.object({ setup: v.object({ mode: v.string(), level: v.optional(whole(1)) }) }),
  report: v.object({ score: v.number(), moves: whole() }),
});

export const levelWinSchema: Schema<unknown> = v.object({
  setup: v.object({ level: whole(1) }),
  report: v.object({ outcome: v.literal('won'), stars: whole(0, 3) }),
});

export const digestOf = (text: string): string =>
  [1, 2].map((salt) => (hash(text, salt) >>> 0).toString(36).padStart(7, '0')).join('');

export const linkAfter = (run: string, parent: string, entry?: Entry): Link => ({
  run,
  digest: digestOf(JSON.stringify([parent, entry])),
  parent,
  ...(entry && { entry }),
});

/** Runs of one slot share a save and a best score. */
export const slotOf = (game: string, { mode, level, size, seed, puzzle }: Setup): string =>
  JSON.stringify([game, mode, level ?? size, seed, puzzle && digestOf(puzzle)]);

export const trackOf = (game: string, mode: string): string => `${game}/${mode}`;

import type { Origin, Setup } from '../core/game.ts';
import { hash } from '../core/random.ts';
import type { Report } from '../core/run.ts';
import type { SettingValue } from '../core/settings.ts';
import type { Day } from './days.ts';

/** The format of a run's records. Custom levels and settings are still at format 1. */
export const RECORD_FORMAT = 2;
/**
 * The format of a result at a pack's level. An app without packs would count it as the first pack's level of that
 * number, find too few coins earned, and forgive a debt that does not exist.
 */
export const PACK_LEVEL_FORMAT = 3;
/** The format of a mission's step. An app without missions passes it on, and forgives no debt while it holds one. */
export const MISSION_FORMAT = 3;

/** A record that a deletion can erase. */
export interface Erasable {
  format: number;
  /** A deletion erases records up to its own generation, so a record is restored by moving it to the next. Absent is 0. */
  generation?: number;
}

/** A closed run, or the state of an open one when it earned something. */
export interface Result extends Erasable {
  /** `<run>/<name>`. Two copies of the same play share it. */
  id: string;
  game: string;
  setup: Setup;
  rules: number;
  ranked: boolean;
  report: Report;
  /** Milliseconds since 1970 by the device's clock. It is for display, and decides nothing. */
  date: number;
  /** The day whose daily it was. */
  day?: Day;
  /** In a daily: the `STREAK_RULE` that it was played under. Absent is 1. */
  streakRule?: number;
  /** The pack whose board it played. A pack's levels count apart from all others. */
  pack?: string;
  /** What its stars were worth. Only the best try at a level or daily is paid. Absent if the run earns no rewards. */
  coins?: number;
  /** The highest milestone that it reached, and what all those up to it were worth. */
  milestone?: { value: number; coins: number };
  /** The run went on: this is a milestone, or the moment before it stopped being ranked. */
  interim?: true;
  /** The run was given up untouched. It only closes its saved game. */
  blank?: true;
  /** The names of this run's interim results that it makes redundant. */
  replaces?: string[];
  /** See `packReplay`. It may arrive later than the rest. */
  replay?: string;
}

/** The state of one copy of an open run. */
export interface SavedGame extends Erasable {
  /** The run's id. */
  id: string;
  /** The digest of its whole log. */
  digest: string;
  /** The digest of its log's last full block. Empty if there is none. */
  base: string;
  /** The lines of its log since that block. */
  tail: string;
  game: string;
  origin: Origin;
  rules: number;
  tick: number;
  stateVersion: number;
  state: unknown;
  report: Report;
  /** Only a ranked run sets a best score. */
  ranked: boolean;
  /** A logical clock: the higher, the more recently played. */
  order: number;
  slot: string;
}

/** A full block of an open run's log. Each names its parent by digest, so copies of a run share what they have in common. */
export interface Block extends Erasable {
  run: string;
  digest: string;
  /** Empty in a run's first block. */
  parent: string;
  /** Its lines, packed. */
  data: string;
}

/** What one result added to one mission. */
export interface MissionStep {
  track: string;
  round: number;
  task: string;
  goal: number;
  /** The highest `amount` for each of these adds up towards the goal. */
  attempt: string;
  amount: number;
}

/** Coins that changed hands other than for a run's stars and milestones. */
export interface Payment extends Erasable {
  /** `<run>/<random>` for help, `<run>/<step>`, `skips/<step>`, `looks/<item>`, `achievements/<id>` or `write-offs/<coins>`. */
  id: string;
  /** A write-off forgives what devices spent twice while they were apart, or out of coins that were then erased. Only the largest counts. */
  kind: 'purchase' | 'achievement' | 'write-off' | 'mission';
  /** In a mission's step: what the mission pays, once, when its steps reach the goal. */
  coins: number;
  /** Milliseconds since 1970 by the device's clock. */
  date: number;
  game?: string;
  /** `hint`, a power-up's name, a look's `<setting>.<value>`, or an achievement's id. */
  item?: string;
  /** What a purchase was for, as `quote` names it. Free hints are counted by this. */
  board?: string;
  step?: MissionStep;
}

/** A device that has a purchase without what paid for it forgives the debt. So purchases arrive last, and are erased first. */
export const isPurchase = ({ kind }: Payment): boolean => kind === 'purchase';

/** What a device had seen of one run when it erased an account's progress. */
export interface Deletion {
  format: number;
  run: string;
  /** It is void in any other account. */
  account: string;
  generation: number;
  /** The names of the run's results and payments. */
  names: string[];
  /** The most moves and the highest score of any copy. A saved game that has come further stays. */
  moves: number;
  score: number;
}

export interface StoredSetting {
  /** A game's tag, `SHARED_SCOPE`, or a `resumeScope`. */
  scope: string;
  key: string;
  value: SettingValue;
  /** A logical clock for this key. At 0 it gives way to any change. */
  counter: number;
}

export const SHARED_SCOPE = 'arcade';

/** Holds `mode`, the mode that a game was last played in, `size/<mode>`, and `level/<mode>` where levels can be skipped. */
export const resumeScope = (game: string): string => `${game}/resume`;

export const isResumeScope = (scope: string): boolean => scope.endsWith('/resume');

export const resumeValues = ({ mode, size }: Setup): Record<string, SettingValue> => ({
  mode,
  ...(size && { [`size/${mode}`]: size }),
});

export const ACHIEVEMENTS = 'achievements';
export const LOOKS = 'looks';
export const SKIPS = 'skips';
export const WRITE_OFFS = 'write-offs';

/** Every kind of look has one of this name, which is free. */
export const PLAIN_LOOK = 'plain';

export const lookItem = (key: string, value: string): string => `${key}.${value}`;

export const writeOff = (coins: number, date: number): Payment => ({
  format: RECORD_FORMAT,
  id: `${WRITE_OFFS}/${coins}`,
  kind: 'write-off',
  coins,
  date,
});

/** The two parts of the id of a result or a payment. A run's id may hold a slash, and a name may not. */
export const runOf = ({ id }: { id: string }): string => id.slice(0, Math.max(0, id.lastIndexOf('/')));
export const nameOf = ({ id }: { id: string }): string => id.slice(id.lastIndexOf('/') + 1);

/** The ids of some of a run's records. `names` may be from a record that has passed no schema. */
export const idsIn = (run: string, names: unknown): string[] =>
  Array.isArray(names) ? names.map((name) => `${run}/${name}`) : [];

export const replacedBy = (result: Result): string[] => idsIn(runOf(result), result.replaces);

export const generationOf = ({ generation }: { generation?: number }): number => generation ?? 0;

export function withoutReplay({ replay: _replay, ...rest }: Result): Result {
  return rest;
}

export const shortDigest = (text: string, salt = 1): string =>
  (hash(text, salt) >>> 0).toString(36).padStart(7, '0');

export const digestOf = (text: string): string => shortDigest(text) + shortDigest(text, 2);

/** Runs of one slot share a save and a best score. */
export const slotOf = (game: string, { mode, level, size, seed, puzzle }: Setup): string =>
  JSON.stringify([game, mode, level ?? size, seed, puzzle && digestOf(puzzle)]);

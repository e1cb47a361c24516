// Running totals over a player's records. Each record is counted once, in any order, and none is read again.
import { canRead, isNewer } from '../archive.ts';
import { getOrCreate } from '../collections.ts';
import type { Day } from '../days.ts';
import type { GameManifest } from '../game-manifest.ts';
import { addStep, type MissionTallies } from '../missions/steps.ts';
import { LOOKS, type Payment, type Result, runOf } from '../records.ts';
import { advance, type GoalProgress } from './goals.ts';
import { type AttemptKey, attemptKeyOf, earnsRewards, raiseBest, starsOf } from './scoring.ts';
import { addToModes } from './statistics.ts';
import type { FreeHint, Gain, ModeRecord } from './types.ts';

export interface GameTally {
  stars: number;
  coins: number;
  levels: number;
  /** By mode: the most stars in a mode without levels, and the most coins that milestones have paid. */
  modeStars: Map<string, number>;
  milestoneCoins: Map<string, number>;
  modes: Map<string, ModeRecord>;
  /** By achievement. */
  goals: Map<string, GoalProgress>;
  /** For the last few results that were played on this device. */
  gains: Gain[];
}

export interface ArcadeTally {
  spent: number;
  writtenOff: number;
  /** What each achievement paid, by its id. */
  awards: Map<string, number>;
  /** The days on which a daily is done, ascending, and how many games' dailies are done on each. */
  days: Day[];
  dailiesDone: Map<Day, number>;
  /** Those of `days` that were done under the first rule for streaks. */
  lenientDays: Day[];
  freeHints: FreeHint[];
  missions: MissionTallies;
  /** The items of the looks that are bought. */
  looks: Set<string>;
  /** Some records are from a newer version, so the totals may be short. */
  incomplete: boolean;
}

/** The most stars and coins for each `AttemptKey` in one group. They are grouped so that adding a result loads only one group. */
export interface GroupBests {
  stars: Map<AttemptKey, number>;
  coins: Map<AttemptKey, number>;
}

export interface Tally {
  arcade: ArcadeTally;
  /** By tag. A game that has been removed from the app still has its totals. */
  games: Map<string, GameTally>;
  /** By `groupOf`. */
  highs: Map<string, GroupBests>;
}

const FREE_HINTS_KEPT = 20;
const LEVELS_IN_A_GROUP = 256;

export const emptyTally = (): Tally => ({
  arcade: {
    spent: 0,
    writtenOff: 0,
    awards: new Map(),
    days: [],
    dailiesDone: new Map(),
    lenientDays: [],
    freeHints: [],
    missions: new Map(),
    looks: new Set(),
    incomplete: false,
  },
  games: new Map(),
  highs: new Map(),
});

export const emptyGame = (): GameTally => ({
  stars: 0,
  coins: 0,
  levels: 0,
  modeStars: new Map(),
  milestoneCoins: new Map(),
  modes: new Map(),
  goals: new Map(),
  gains: [],
});

/** A game's dailies of one year, a span of its levels, or a fraction of its other runs. */
export function groupOf(result: Result): string {
  const { game, day, setup } = result;
  if (day) return `${game}/days/${day.slice(0, 4)}`;
  if (setup.level) return `${game}/levels/${Math.floor(setup.level / LEVELS_IN_A_GROUP)}`;
  return `${game}/runs/${runOf(result).slice(-1)}`;
}

/** Leaves out the rows that are damaged or from a newer version, and notes the latter in `incomplete`. */
export function countable<Row>({ arcade }: Tally, table: 'runs' | 'payments', rows: readonly Row[]): Row[] {
  arcade.incomplete ||= rows.some((row) => isNewer(table, row));
  return rows.filter((row) => canRead(table, row));
}

function withDay(days: Day[], day: Day): Day[] {
  const before = days.findLastIndex((other) => other <= day);
  return days[before] === day ? days : days.toSpliced(before + 1, 0, day);
}

function addDaily(arcade: ArcadeTally, day: Day): void {
  arcade.days = withDay(arcade.days, day);
  arcade.dailiesDone.set(day, (arcade.dailiesDone.get(day) ?? 0) + 1);
}

/** Each level, daily or run pays for its best result alone, so a replay earns the difference, and a merge pays nothing twice. */
function addEarnings(tally: Tally, game: GameTally, result: Result): void {
  const { setup, day, coins = 0, milestone } = result;
  const highs = getOrCreate(tally.highs, groupOf(result), (): GroupBests => ({
    stars: new Map(),
    coins: new Map(),
  }));
  const attempt = attemptKeyOf(result);
  const stars = starsOf(result);
  game.coins +=
    raiseBest(highs.coins, attempt, coins) +
    raiseBest(game.milestoneCoins, setup.mode, milestone?.coins ?? 0);
  if (!day && !setup.level) return void (game.stars += raiseBest(game.modeStars, setup.mode, stars));

  const isFirstWin = stars > 0 && !highs.stars.has(attempt);
  game.stars += raiseBest(highs.stars, attempt, stars);
  if (stars > 0 && day && !result.streakRule)
    tally.arcade.lenientDays = withDay(tally.arcade.lenientDays, day);
  if (isFirstWin && day) addDaily(tally.arcade, day);
  else if (isFirstWin) game.levels++;
}

/** `tally.highs` must hold the result's group, if that has ever had a result. */
export function addResult(tally: Tally, manifests: readonly GameManifest[], result: Result): void {
  if (result.blank) return;
  const game = getOrCreate(tally.games, result.game, emptyGame);
  const manifest = manifests.find(({ tag }) => tag === result.game);
  if (manifest) addToModes(game.modes, manifest, result);
  if (!earnsRewards(result)) return;
  addEarnings(tally, game, result);
  for (const goal of manifest?.achievements ?? []) {
    const progress = getOrCreate(game.goals, goal.id, (): GoalProgress => ({ value: 0, highs: new Map() }));
    advance(progress, goal, result);
  }
}

export function addPayment({ arcade }: Tally, payment: Payment): void {
  const { kind, coins, item = '', board, date, step } = payment;
  if (kind === 'achievement') arcade.awards.set(item, coins);
  if (kind === 'write-off') arcade.writtenOff = Math.max(arcade.writtenOff, coins);
  if (kind === 'mission' && step) addStep(arcade.missions, step, coins);
  if (kind !== 'purchase') return;
  arcade.spent += coins;
  if (runOf(payment) === LOOKS) arcade.looks.add(item);
  if (coins === 0 && board) arcade.freeHints = [...arcade.freeHints, { board, date }].slice(-FREE_HINTS_KEPT);
}

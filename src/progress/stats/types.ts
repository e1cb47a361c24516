import type { Message } from '../../core/catalogue.ts';
import type { Metric } from '../../core/game.ts';
import type { Day } from '../days.ts';
import type { Achievement, GameManifest } from '../game-manifest.ts';
import type { MissionsSummary } from '../missions/steps.ts';
import type { Result } from '../records.ts';

export interface AchievementProgress extends Omit<Achievement, 'measure'> {
  /** A tag. Absent if it spans the arcade. */
  game?: string;
  /** From 0 to `goal`. */
  progress: number;
  earned: boolean;
}

export interface PersonalBest extends Metric {
  key: string;
  value: number;
  result: Result;
}

export interface ModeRecord {
  /** A key of the game's `modes`, or `DAILY`. */
  mode: string;
  /** Closed runs, ranked or not. */
  played: number;
  won: number;
  seconds: number;
  /** The ten best ranked runs, best first. A level or a daily appears once. */
  leaders: Result[];
  /** For the score and each metric, over ranked runs. */
  bests: PersonalBest[];
  /** The last 30 ranked runs, newest first. */
  recent: Result[];
}

export interface DailyRecord {
  /** It earned a star, so it counts towards the streak. */
  done: boolean;
  tries: number;
  best: Result;
}

export interface GameSummary {
  manifest: GameManifest;
  stars: number;
  /** Earned in this game, not counting achievements. */
  coins: number;
  /** How many different levels are won. */
  levels: number;
  played: number;
  seconds: number;
  /** The modes that have been played, in the game's order, then the daily. */
  modes: ModeRecord[];
}

export interface FreeHint {
  board: string;
  /** Milliseconds since 1970 by the device's clock. */
  date: number;
}

/** What one result added to the totals. */
export interface Gain {
  /** The result's id. */
  id: string;
  stars: number;
  /** Includes what its achievements and missions paid. */
  coins: number;
  /** The ids of those that it earned. */
  achievements: string[];
  /** The tasks of those that it completed. */
  missions: Message[];
}

export interface Summary {
  stars: number;
  /** What there is to spend. Never below 0, though two devices may have spent the same coins. */
  coins: number;
  earned: number;
  spent: number;
  /** By tag, for every manifest given. */
  games: Record<string, GameSummary>;
  /** The days on which any game's daily is done, ascending. See `streakOn`. */
  days: Day[];
  /** How many games' dailies are done on each of those. */
  dailiesDone: Map<Day, number>;
  bestStreak: number;
  achievements: AchievementProgress[];
  missions: MissionsSummary;
  /** The items of the looks that are bought. */
  looks: ReadonlySet<string>;
  /** The last few. */
  freeHints: FreeHint[];
  /** For each game's last few results that were played on this device. */
  gains: Gain[];
}

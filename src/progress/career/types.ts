import type { About, Metric } from '../../core/game.ts';
import type { Setup } from '../../core/setup.ts';
import type { Result } from '../records.ts';

/** A calendar date, as `2027-01-31`. It belongs to no time zone. */
export type Day = string;

export interface Achievement<Evidence = readonly Result[]> {
  id: string;
  name: string;
  /** What to do, in one sentence. */
  text: string;
  goal: number;
  /** It never falls as evidence is added, so no merge takes an achievement away. */
  measure: (evidence: Evidence) => number;
}

/** All that the hub and the server need of a game, short of playing it. */
export interface Career extends About {
  /** The keys in `measuresOf` that order a leaderboard. Each breaks ties in the one before. */
  ranking: string[];
  /** The server's leaderboards. */
  boards: {
    /** What orders a daily's: `stars`, or keys in `measuresOf`. Never the time, which no server can check. */
    daily: string[];
    /** The mode whose best run counts for a week and for all time. Without one, stars are summed. */
    mode?: string;
  };
  daily: {
    /** What to do, in one sentence. */
    task: string;
    /** The setup, short of its seed, for a day of the week: 0 is Monday. */
    setup(weekday: number): Setup;
  };
  /** What each star pays in a mode that deals anew for every run. */
  coinsPerStar(setup: Setup): number;
  /** The values of the game's milestone that pay, rising. */
  milestones: number[];
  /** Each measures the game's ranked results, from ordinary runs and dailies. */
  achievements: Achievement[];
}

export interface AchievementProgress extends Omit<Achievement, 'measure'> {
  /** A tag. Absent if it spans the arcade. */
  game?: string;
  /** From 0 to `goal`. */
  progress: number;
  earned: boolean;
}

export interface Best extends Metric {
  key: string;
  value: number;
  /** `result.run` is the run to watch. */
  result: Result;
}

export interface ModeRecord {
  /** A key of the game's `modes`, or `DAILY`. */
  mode: string;
  label: string;
  /** Closed runs, ranked or not. */
  played: number;
  won: number;
  seconds: number;
  /** The ten best ranked runs, best first. A level or a daily appears once. */
  leaders: Result[];
  /** For the score and each metric, over ranked runs. */
  bests: Best[];
  /** The last 30 ranked runs, oldest first. */
  recent: Result[];
}

export interface DailyRecord {
  /** It earned a star, so it counts towards the streak. */
  done: boolean;
  tries: number;
  best: Result;
}

export interface GameSummary {
  career: Career;
  stars: number;
  /** Earned here, achievements aside. */
  coins: number;
  /** How many different levels are won. */
  levels: number;
  played: number;
  seconds: number;
  /** Those that have been played, in the game's order, then the daily. */
  modes: ModeRecord[];
  dailies: Map<Day, DailyRecord>;
}

export interface Summary {
  stars: number;
  /** What there is to spend. Never below 0, though two devices may have spent the same coins. */
  coins: number;
  earned: number;
  spent: number;
  /** By tag, for every career given. */
  games: Record<string, GameSummary>;
  /** The days on which any game's daily is done, rising. See `streakOn`. */
  days: Day[];
  achievements: AchievementProgress[];
}

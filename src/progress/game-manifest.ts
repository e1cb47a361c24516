import type { Message } from '../core/catalogue.ts';
import type { GameDefinition, GameInfo } from '../core/game.ts';
import type { Result } from './records.ts';

/** What one of a game's achievements reads of each result that earns rewards. `stats/goals.ts` makes these. */
export interface Measure {
  read: (result: Result) => number | boolean | undefined;
  /** Whether the best readings of different levels, dailies and runs add up. Otherwise the highest stands. */
  sums: boolean;
}

export interface Achievement<Kind = Measure> {
  /** Stored with what it paid, so it never changes. */
  id: string;
  name: Message;
  /** What to do, in one sentence. */
  task: Message;
  /** The picture on its badge: an SVG path on a 24 × 24 grid. */
  emblem: string;
  /** It may fall in a later release, and never rise. */
  goal: number;
  measure: Kind;
}

/** One thing that a mission can ask for. */
export interface MissionTask {
  /** Stored with each step towards it. */
  id: string;
  text: (params: { goal: number }) => Message;
  goals: [small: number, medium: number, large: number];
  measure: Measure;
  /** The mode that the mission's link opens. By default, the one played last. */
  mode?: string;
  /** Only each game's best reading counts. */
  oncePerGame?: boolean;
}

/** Roughly how many microseconds the server takes to check each part of a replay. It budgets by these. */
export interface CheckCosts {
  tick: number;
  /** An entry of the log. */
  line: number;
  /** An entry that resumes the run. */
  resume?: number;
}

export interface CoachPrompt {
  /** The hint's own sentence, which the player gets if the model gives no answer. */
  sentence: Message;
  /** For the model, in English. */
  prompt: string;
}

/** Finds the hint for a valid, unsolved state, and describes both to a language model. */
export type Coaching = (state: unknown) => CoachPrompt;

/** What the hub, the server and the build know of a game. It loads no rules, so the home screen can import it. */
export interface GameManifest extends GameInfo {
  /** Its place among the games, lowest first. */
  position: number;
  /** The colour of its badges, as a hue in degrees. */
  hue: number;
  /** Where the hub's notices leave its HUD clear. By default they lie under a top bar of the usual height. */
  notices?: 'bottom' | 'under-tall-bar';
  /** What it asks for with `game-assist`, whose price the hub adds to How to play. */
  sells?: 'hint' | 'powerUp';
  /** The keys in `allMetricsOf` that order the device's own leaderboard. Each breaks ties in the one before. */
  ranking: string[];
  /** The server's leaderboards. */
  boards: {
    /** What orders a daily's: `stars`, or keys in `allMetricsOf`. No server can check the time, so it may only be the third. */
    daily: string[];
    /** The mode whose best run counts for a week and for all time. Without one, stars are summed. */
    mode?: string;
    /** The levelled expansions, which have boards of their own, and what orders each. The best try at each level adds up. */
    expansions?: Record<string, string[]>;
  };
  checkCosts: CheckCosts;
  /** By expansion, where its rules cost more. */
  expansionCheckCosts?: Record<string, CheckCosts>;
  achievements: Achievement[];
  /** The games of a track take turns to set its mission. */
  missions?: { track: 'arcade' | 'logic'; tasks: MissionTask[] };
  loadRules(): Promise<{ definition: GameDefinition }>;
  /** For a game that has expansions: the same without their rules. */
  loadBaseRules?: () => Promise<{ game: GameDefinition }>;
  /** For a logic game whose hints the server's coach can explain. Only the server calls it. */
  loadCoaching?: () => Promise<{ coaching: Coaching }>;
}

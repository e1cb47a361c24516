import type { Locator } from 'playwright-core';
import type { GameDefinition, Setup } from '../../src/core/game.ts';
import { Run } from '../../src/core/run.ts';
import { optionsOf, type Settings } from '../../src/core/settings.ts';
import type { Hinter } from '../../src/logic/marks.ts';
import type { Hand } from './gestures.ts';

/** Acts on a game that is in play in a browser. */
export type Gesture = (game: Locator, hand: Hand) => Promise<void>;

/** What `test/games/<tag>/bot.ts` exports as `bot`, so that the shared suites can play a game that they do not know. */
export interface Bot {
  /** Plays a run to its end in Node, well enough to complete a daily. */
  play(run: Run): unknown;
  /** Makes one legal move. */
  move: Gesture;
  /** A move that cannot end the run, where `move` can. */
  safeMove?: Gesture;
  /** A stray move costs the player nothing, as in steering. */
  movesAreFree?: boolean;
  /** Attributes, as in a start tag, under which a move stays legal on a slow machine. */
  calmAttributes?: string;
  /** Keys that make a move, where Space and the arrows do not. */
  keys?: string[];
  /** The least share of a picture's pixels that lie on an edge, where the backdrop alone has over 0.01. */
  minEdgeShare?: number;
  /** Runs that are likelier than a daily to end differently in another JavaScript engine. */
  engineRuns?(): Run[];
  /** Runs in which the bot earns all the game's achievements, where one of each mode is not enough. */
  achievementRuns?: { setup: Partial<Setup>; seed?: string }[];
  /** Needed by a game with a mode that `takesPuzzle`. The fuzz tests damage the samples. */
  puzzleText?: { parse(text: string): unknown; format(puzzle: unknown): string; samples: string[] };
  /** By mode: what differs in an expansion, whose `calmAttributes` are otherwise none. */
  expansions?: Record<string, Partial<Bot>>;

  // Only logic games have the rest. See logic-bots.ts.
  hint?: Hinter<never>;
  /** Solves a board that needs no zooming. */
  win?: Gesture;
  /** In a game that draws paths: a board whose top row is one straight run of six cells. */
  corridor?: string;
}

/** `seed` stands for the one that an element would draw. */
export function beginRun(
  definition: GameDefinition,
  setup: Setup,
  seed = 'drawn',
  settings: Settings = {},
): Run {
  const options = { ...optionsOf(definition.settings), ...settings };
  return Run.begin(definition, 'bot', { setup, seed: setup.seed ?? seed, options });
}

/** For `achievementRuns`: the first `count` levels. */
export const firstLevels = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ setup: { level: index + 1 } }));

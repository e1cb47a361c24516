import { existsSync } from 'node:fs';
import { formatReplay } from '../../src/core/formats.ts';
import { rulesOf, sampleRun, type TestedGame } from '../support/all-games.ts';
import type { Gesture } from '../support/bot.ts';
import type { KeyStroke } from './keys.ts';

/** How to set a scene up and play it. */
export interface Script {
  attributes: Record<string, string | number>;
  /** On a large board a finger would zoom before each move. */
  byMouse?: boolean;
  /** In place of the bot's own. */
  move?: Gesture;
  /** Keys to play in place of moves. They must keep the run going for the whole scene. */
  keys?: KeyStroke[];
}

const TARGETS = {
  kilobytes: 55,
  /** Shares of the peers' cold loads. */
  coldLoad: { phaser3: 1 / 3 },
  drawCalls: 4,
};

/** What `test/games/<tag>/bench.ts` exports as `bench`. The file and each of these are optional. */
export interface GameBench {
  /** What a new player meets. */
  start?: (seed: string) => Script;
  busiest?: (seed: string) => Script;
  /** Replays of whole runs. */
  replays?: () => string[];
  targets?: Partial<typeof TARGETS>;
  /** The same for each expansion, by mode. Its scenes need not name the mode. */
  expansions?: Record<string, Omit<GameBench, 'expansions'>>;
}

export interface BenchedGame extends TestedGame, Required<Omit<GameBench, 'expansions'>> {
  targets: typeof TARGETS;
}

const SUNDAY = 6;

export async function withBench(game: TestedGame): Promise<BenchedGame> {
  const file = new URL(`../games/${game.tag}/bench.ts`, import.meta.url);
  const ofGame: GameBench = existsSync(file) ? (await import(file.href)).bench : {};
  const { tag, mode, manifest } = game;
  const bench = mode ? (ofGame.expansions?.[mode] ?? {}) : ofGame;
  const { lastLevel, endingLevel } = manifest.modes[mode ?? ''] ?? {};
  // Sunday's daily is the hardest of the week.
  const hardest = mode ? { level: (endingLevel ?? lastLevel)! } : manifest.daily.setup(SUNDAY);
  const {
    start = (seed) => ({ attributes: { seed } }),
    busiest = (seed) => ({ attributes: { ...hardest, seed } }),
  } = bench;
  const inMode =
    (scriptOf: (seed: string) => Script) =>
    (seed: string): Script => {
      const script = scriptOf(seed);
      return mode ? { ...script, attributes: { mode, ...script.attributes } } : script;
    };
  return {
    ...game,
    start: inMode(start),
    busiest: inMode(busiest),
    replays: bench.replays ?? (() => [formatReplay(sampleRun(tag, mode))]),
    targets: { ...TARGETS, ...ofGame.targets, ...bench.targets },
  };
}

export const isRealTime = (subject: TestedGame): boolean => rulesOf(subject).tick !== undefined;

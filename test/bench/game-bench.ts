import { existsSync } from 'node:fs';
import { formatReplay } from '../../src/core/formats.ts';
import { sampleRun, type TestedGame } from '../support/all-games.ts';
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
}

export interface BenchedGame extends TestedGame, Required<GameBench> {
  targets: typeof TARGETS;
}

const SUNDAY = 6;

export async function withBench(game: TestedGame): Promise<BenchedGame> {
  const file = new URL(`../games/${game.tag}/bench.ts`, import.meta.url);
  const bench: GameBench = existsSync(file) ? (await import(file.href)).bench : {};
  return {
    ...game,
    start: (seed) => ({ attributes: { seed } }),
    // Sunday's daily is the hardest of the week.
    busiest: (seed) => ({ attributes: { ...game.manifest.daily.setup(SUNDAY), seed } }),
    replays: () => [formatReplay(sampleRun(game.tag))],
    ...bench,
    targets: { ...TARGETS, ...bench.targets },
  };
}

export const isRealTime = ({ definition }: TestedGame): boolean => definition.rules.tick !== undefined;

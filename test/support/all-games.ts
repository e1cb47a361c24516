// Every game with its rules and its bot, and the runs that the bots play in Node.
import type { GameDefinition, GameInfo, Mode, Setup } from '../../src/core/game.ts';
import type { Run } from '../../src/core/run.ts';
import type { Settings } from '../../src/core/settings.ts';
import { manifests } from '../../src/games/index.ts';
import type { GameManifest } from '../../src/progress/game-manifest.ts';
import { beginRun, type Bot } from './bot.ts';
import { playerOf } from './game.ts';

export interface TestedGame extends Bot {
  tag: string;
  manifest: GameManifest;
  definition: GameDefinition;
}

export const ALL_GAMES: TestedGame[] = await Promise.all(
  manifests.map(async (manifest) => ({
    tag: manifest.tag,
    manifest,
    definition: (await manifest.loadRules()).definition,
    ...(await playerOf(manifest.tag)),
  })),
);

export const gameOf = (tag: string): TestedGame => ALL_GAMES.find((game) => game.tag === tag)!;

/** The modes that a suite loops over. The packs' modes are all built alike, so two of them stand for the rest. */
export function sampledModes({ modes }: GameInfo): [string, Mode][] {
  const all = Object.entries(modes);
  return [...all.filter(([, { pack }]) => !pack), ...all.filter(([, { pack }]) => pack).slice(0, 2)];
}

export const begin = (tag: string, setup: Setup, seed?: string, settings?: Settings): Run =>
  beginRun(gameOf(tag).definition, setup, seed, settings);

/** Lets the game's bot play the run to its end. */
export function finish(run: Run): Run {
  gameOf(run.game.tag).play(run);
  return run;
}

/** Any game has a setup for Monday's daily, and its bot can play that. */
const beginSample = (tag: string): Run =>
  begin(tag, { ...gameOf(tag).manifest.daily.setup(0), seed: 'sample' });

/** For a test that needs some finished run of a game. */
export const sampleRun = (tag: string): Run => finish(beginSample(tag));

/** The sample run, stopped halfway through its log. */
export function halfPlayedRun(tag: string): Run {
  const { log } = sampleRun(tag).data;
  const run = beginSample(tag);
  for (const entry of log.slice(0, log.length >> 1)) {
    run.advance(entry[0] - run.data.tick);
    run.enter(entry);
  }
  return run;
}

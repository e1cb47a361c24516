// Every game with its rules and its bot, and the runs that the bots play in Node.
import {
  type GameDefinition,
  type GameInfo,
  type Mode,
  type Rules,
  rulesFor,
  type Setup,
} from '../../src/core/game.ts';
import type { Run } from '../../src/core/run.ts';
import type { Settings } from '../../src/core/settings.ts';
import { completeSetup, isExpansion } from '../../src/core/setup.ts';
import { manifests } from '../../src/games/index.ts';
import type { GameManifest } from '../../src/progress/game-manifest.ts';
import { beginRun, type Bot } from './bot.ts';
import { playerOf } from './game.ts';

export interface TestedGame extends Bot {
  tag: string;
  /** Set where the subject is one of the game's expansions. */
  mode?: string;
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

/** Each expansion as a subject of its own, for the tests that depend on a mode's rules, controls or view. */
export const ALL_EXPANSIONS: TestedGame[] = ALL_GAMES.flatMap((game) =>
  Object.keys(game.manifest.modes)
    .filter((mode) => isExpansion(game.manifest, mode))
    .map((mode) => {
      const own = game.expansions?.[mode];
      return { ...game, ...own, mode, calmAttributes: `mode="${mode}" ${own?.calmAttributes ?? ''}` };
    }),
);

export const GAMES_AND_EXPANSIONS = [...ALL_GAMES, ...ALL_EXPANSIONS];

export const nameOf = ({ tag, mode }: TestedGame): string => (mode ? `${tag} ${mode}` : tag);

export const rulesOf = ({ definition, mode }: TestedGame): Rules =>
  mode ? rulesFor(definition, { mode }) : definition.rules;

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

/** Late enough in an expansion to have some of its own pieces, and early enough to be short. */
const SAMPLE_LEVEL = 8;

/** Any game has a setup for Monday's daily, and its bot can play that. `mode` asks for an expansion instead. */
function beginSample(tag: string, mode?: string): Run {
  const { definition } = gameOf(tag);
  if (mode) return begin(tag, completeSetup(definition, { mode, level: SAMPLE_LEVEL }), 'sample');
  return begin(tag, { ...definition.daily.setup(0), seed: 'sample' });
}

/** For a test that needs some finished run of a game. */
export const sampleRun = (tag: string, mode?: string): Run => finish(beginSample(tag, mode));

/** The sample run, stopped halfway through its log. */
export function halfPlayedRun(tag: string, mode?: string): Run {
  const { log } = sampleRun(tag, mode).data;
  const run = beginSample(tag, mode);
  for (const entry of log.slice(0, log.length >> 1)) {
    run.advance(entry[0] - run.data.tick);
    run.enter(entry);
  }
  return run;
}

// Bots that play the real rules, and the results that the journal would store for them.
import type { BoardState } from '../../../src/board/rules/state.ts';
import { type GameDefinition, type Milestone, type Setup, TICKS_PER_SECOND } from '../../../src/core/game.ts';
import { Run } from '../../../src/core/run.ts';
import { optionsOf, type Settings } from '../../../src/core/settings.ts';
import { completeSetup } from '../../../src/core/setup.ts';
import type { Hinter } from '../../../src/logic/marks.ts';
import type { GameManifest } from '../../../src/progress/game-manifest.ts';
import { LogWriter } from '../../../src/progress/log.ts';
import type { Result } from '../../../src/progress/records.ts';
import { closedResult, milestoneResult } from '../../../src/progress/results.ts';
import { fly } from '../../games/asteroid-dodger/pilot.ts';
import { aimingBot, playOut as bounce } from '../../games/bounce-ball/bots.ts';
import { playOut as merge } from '../../games/number-nexus/bots.ts';
import { fight } from '../../games/pixel-bazooka/bots.ts';

/** Any game's run passes for a `never`, so each bot can take its own. */
type Bot = (run: never) => unknown;
export type BoardRun = Run<BoardState>;

const load = (tag: string, file: string) => import(`../../../src/games/${tag}/${file}.ts`);

/** Makes each deduction in turn, a mark a second, and never asks the game for a hint. */
async function solver(tag: string): Promise<Bot> {
  const deduce: Hinter<unknown> = (await load(tag, 'puzzle/hint')).hint;
  return (run: BoardRun) => {
    while (!run.outcome)
      for (const mark of deduce(run.state.puzzle, run.state.marks, true).move) {
        run.advance(TICKS_PER_SECOND);
        if (!run.play([mark])) throw new Error('A move was refused');
      }
  };
}

export const BOTS: Record<string, Bot> = {
  'number-nexus': (run) => merge(run),
  'bounce-ball': (run: Run) => bounce(run, aimingBot, run.data.origin.seed),
  'arrow-escape': await solver('arrow-escape'),
  'zig-zag': await solver('zig-zag'),
  'number-link': await solver('number-link'),
  // It lets go after three minutes, and the next rock ends the run.
  'asteroid-dodger': (run) => fly(run, 180).advance(60 * TICKS_PER_SECOND),
  'pixel-bazooka': (run) => fight(run),
};

export const TAGS = Object.keys(BOTS);
export const manifests: GameManifest[] = await Promise.all(
  TAGS.map(async (tag) => (await load(tag, 'manifest')).manifest),
);
export const manifestOf = (tag: string): GameManifest => manifests[TAGS.indexOf(tag)];

const games = await Promise.all(
  TAGS.map(async (tag) => Object.values(await load(tag, 'definition'))[0] as GameDefinition),
);

let runs = 0;
/** Later than every daily that a test plays. */
export const NOW = Date.parse('2028-01-01');

/** Plays one run and closes it, finished or not. `seed` stands for the one that an element would draw. */
export function play(
  tag: string,
  asked: Partial<Setup>,
  { bot = BOTS[tag], seed = 'bot', settings = {} as Settings, now = NOW } = {},
): Result[] {
  const game = games[TAGS.indexOf(tag)];
  const setup = completeSetup(game, asked);
  const options = { ...optionsOf(game.settings), ...settings };
  const run = Run.begin(game, `run-${++runs}`, { setup, seed: setup.seed ?? seed, options });
  const results: Result[] = [];
  run.listen((event) => {
    if (event.type === 'milestone')
      results.push(milestoneResult(run, 'open', now + runs, event as Milestone));
  });
  bot(run as never);
  return [...results, closedResult(run, new LogWriter(run.data.id).follow(run.data.log), now + runs)];
}

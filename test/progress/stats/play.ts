// The results that would be stored for a run that a bot plays.
import type { BoardState } from '../../../src/board/rules/state.ts';
import type { Milestone, Setup } from '../../../src/core/game.ts';
import { Run } from '../../../src/core/run.ts';
import { optionsOf, type Settings } from '../../../src/core/settings.ts';
import { completeSetup } from '../../../src/core/setup.ts';
import type { GameManifest } from '../../../src/progress/game-manifest.ts';
import { LogWriter } from '../../../src/progress/log.ts';
import type { Result } from '../../../src/progress/records.ts';
import { closedResult, milestoneResult } from '../../../src/progress/results.ts';
import { finish, gameOf } from '../../support/all-games.ts';

export { manifests } from '../../../src/games/index.ts';

export type BoardRun = Run<BoardState>;

export const manifestOf = (tag: string): GameManifest => gameOf(tag).manifest;

let runs = 0;
/** Later than every daily that a test plays. */
export const NOW = Date.parse('2028-01-01');

/** Plays one run and closes it, finished or not. `seed` stands for the one that an element would draw. */
export function play(
  tag: string,
  asked: Partial<Setup>,
  { bot = finish as (run: never) => unknown, seed = 'bot', settings = {} as Settings, now = NOW } = {},
): Result[] {
  const game = gameOf(tag).definition;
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

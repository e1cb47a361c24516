import type { BoardInput, BoardState } from '../../src/board/rules/state.ts';
import type { GameDefinition } from '../../src/core/game.ts';
import { formatReplay } from '../../src/core/formats.ts';
import { Run } from '../../src/core/run.ts';
import type { Grid } from '../../src/logic/grid.ts';
import type { Hinter } from '../../src/logic/marks.ts';
import type { GameBench } from './game-bench.ts';

/** A logic game's busiest scene is its largest board, in the theme that glows. */
export function boardBench<Puzzle extends Grid>(
  definition: GameDefinition<BoardState<Puzzle>, BoardInput>,
  hint: Hinter<Puzzle>,
): GameBench {
  const replayOf = (level: number): string => {
    const run = Run.begin(definition, 'bench', { setup: { mode: 'levels', level }, seed: '', options: {} });
    while (!run.outcome) run.play(hint(run.state.puzzle, run.state.marks, true).move);
    return formatReplay(run);
  };
  return {
    start: (seed) => ({ attributes: { level: 1, seed } }),
    busiest: (seed) => ({
      attributes: { mode: 'expert', size: definition.modes.expert.sizes!.max, seed, theme: 'neon' },
      byMouse: true,
    }),
    replays: () => Array.from({ length: 20 }, (_, index) => replayOf(1 + 10 * index)),
  };
}

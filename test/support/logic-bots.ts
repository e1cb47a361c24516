import type { Locator } from 'playwright-core';
import type { BoardState } from '../../src/board/rules/state.ts';
import { type GameDefinition, TICKS_PER_SECOND } from '../../src/core/game.ts';
import type { Run } from '../../src/core/run.ts';
import { type Hinter, LINE } from '../../src/logic/marks.ts';
import { Topology } from '../../src/logic/topology.ts';
import { boardStateOf, viewportMapOf } from './board.ts';
import { beginRun, type Bot, firstLevels, type Gesture } from './bot.ts';
import { dragsOf } from './corners.ts';
import { drag, type Hand } from './gestures.ts';

/** Makes each deduction in turn, `pace` ticks apart. A mark at a time, so that the run is as long as a person's. */
export function solveByHints<Puzzle>(run: Run, hint: Hinter<Puzzle>, pace = TICKS_PER_SECOND): Run {
  const state = () => run.state as BoardState;
  while (!run.outcome) {
    if (state().solved) run.play('next');
    for (const mark of hint(state().puzzle as Puzzle, state().marks, true).move) {
      run.advance(pace);
      if (!run.play([mark])) throw new Error('A move was refused');
    }
  }
  return run;
}

/** The part of a logic game's bot that plays in Node. `largeSize` is the size that an achievement asks for. */
export function logicBot<Puzzle>(
  definition: GameDefinition,
  hint: Hinter<Puzzle>,
  largeSize: number,
): Omit<Bot, 'move'> {
  return {
    hint,
    play: (run) => solveByHints(run, hint),
    achievementRuns: [
      ...firstLevels(40),
      { setup: { mode: 'expert' } },
      { setup: { mode: 'easy', size: largeSize } },
    ],
    engineRuns: () =>
      [3, 40, 250].map((level) => {
        const run = beginRun(definition, { mode: 'levels', level });
        run.play('hint');
        return solveByHints(run, hint, 2);
      }),
  };
}

/** A board as written, with a title and commas, and with tabs. */
export const spellingsOf = (text: string): string[] => [
  text,
  `My board\r\n${text.replace(/\n/g, '\r\n').replace(/ +/g, ',')}`,
  text.replace(/ +/g, '\t'),
];

/** Drags along some cells as fast as can be: one event for each straight run, and a new drag after each warp. */
export async function draw(game: Locator, hand: Hand, cells: number[]): Promise<void> {
  const { puzzle } = await boardStateOf(game);
  const toViewport = await viewportMapOf(game, puzzle);
  for (const corners of dragsOf(puzzle, cells)) await drag(hand, corners.map(toViewport), 1);
}

/** Plays a path game, given the paths that solve its board. */
export function pathGestures<Puzzle>(pathsOf: (puzzle: Puzzle) => number[][]): {
  move: Gesture;
  win: Gesture;
} {
  return {
    /** Draws the first step of the solution, or takes it back. */
    async move(game, hand) {
      const { puzzle, marks } = await boardStateOf(game);
      const [[first, second]] = pathsOf(puzzle as Puzzle);
      const drawn = marks[new Topology(puzzle).edgeBetween(first, second)] === LINE;
      await draw(game, hand, drawn ? [second, first] : [first, second]);
    },
    async win(game, hand) {
      const { puzzle } = await boardStateOf(game);
      for (const cells of pathsOf(puzzle as Puzzle)) await draw(game, hand, cells);
    },
  };
}

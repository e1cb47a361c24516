import { BoardControls } from '../../../src/board/controls/controls.ts';
import { BoardController } from '../../../src/board/board-controller.ts';
import type { BoardEvent } from '../../../src/board/rules/state.ts';
import { Run } from '../../../src/core/run.ts';
import type { Setup } from '../../../src/core/game.ts';
import { completeSetup } from '../../../src/core/setup.ts';
import { inEnglish } from '../../../src/core/translate.ts';
import { definition as arrowEscapeGame } from '../../../src/games/arrow-escape/rules/definition.ts';
import { puzzleRules } from '../../../src/games/arrow-escape/rules/game.ts';
import { createArrowUi } from '../../../src/games/arrow-escape/view/ui.ts';

import { handle } from '../../../src/games/arrow-escape/worker.ts';

/** Three arrows in a row. Only 2, 1, 0 clears it. */
export const CHAIN = '> * > * > *';

export const begin = (setup: Partial<Setup> = { puzzle: CHAIN }) =>
  Run.begin(arrowEscapeGame, 'test', {
    setup: completeSetup(arrowEscapeGame, setup),
    seed: 'test',
    options: {},
  });

/** The real board, input and controls on a run, with no element round them. Cells are `cellSize` pixels wide. */
export function createTestBoard(setup?: Partial<Setup>, cellSize = 50) {
  const run = begin(setup);

  const worker = { call: async (method, ...parameters) => (await handle([0, method, parameters]))[1] };
  const announced: string[] = [];
  const cues: string[] = [];
  const heard: ((event: BoardEvent) => void)[] = [];
  const context = {
    state: run.state,
    setup: run.setup,
    playing: true,
    play: (input) => run.play(input),
    t: inEnglish,
    announce: (message) => announced.push(inEnglish(message)),
    requestHint: () => Promise.resolve(true),
    emitHint() {},
    cue(event) {
      cues.push(event.type);
      heard.forEach((listener) => listener(event));
    },
    refresh() {},
    vibrate() {},
    finishTutorial() {},
  };
  const board = new BoardController(context, puzzleRules, () => worker, createArrowUi);
  run.listen((event) => board.react(event));
  board.reset(run.state);
  board.zoom.lens.scale = cellSize;
  const controls = new BoardControls(board);
  const press = (...keys: string[]) => keys.map((key) => controls.keyDown({ key, code: key }));
  return { run, context, board, controls, press, announced, cues, heard };
}

/** The same for a board with pieces, whose painter hears events as it does under a view. */
export async function createPieceBoard(rows: string) {
  const made = createTestBoard({ puzzle: rows.replaceAll('; ', '\n') });
  const { run, board, heard } = made;
  const { painter } = board.ui;
  await board.ui.prepare!(run.state);
  painter.reset(run.state);
  heard.push((event) => painter.react(event, run.state));
  run.listen(heard[0]);
  return made;
}

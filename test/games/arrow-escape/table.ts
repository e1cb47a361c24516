import { BoardControls } from '../../../src/board/controls.ts';
import { serveLazyMind } from '../../../src/board/mind.ts';
import { PlayedBoard } from '../../../src/board/played-board.ts';
import { Run } from '../../../src/core/run.ts';
import type { Setup } from '../../../src/core/game.ts';
import { completeSetup } from '../../../src/core/setup.ts';
import { definition as arrowEscapeGame } from '../../../src/games/arrow-escape/rules/definition.ts';
import { faceOf } from '../../../src/games/arrow-escape/view/face.ts';
import * as study from '../../../src/games/arrow-escape/study.ts';

/** Three arrows in a row. Only 2, 1, 0 clears it. */
export const CHAIN = '> * > * > *';

export const begin = (setup: Partial<Setup> = { puzzle: CHAIN }) =>
  Run.begin(arrowEscapeGame, 'test', {
    setup: completeSetup(arrowEscapeGame, setup),
    seed: 'test',
    options: {},
  });

/** The real board, pen and controls on a run, with no element round them. Cells are `cellSize` pixels wide. */
export function sitDown(setup?: Partial<Setup>, cellSize = 50) {
  const run = begin(setup);
  const mind = serveLazyMind(study.kit.generate, () => Promise.resolve(study));
  const thinker = { ask: async (method, ...parameters) => (await mind([0, method, parameters]))[1] };
  const said: string[] = [];
  const cues: string[] = [];
  const context = {
    state: run.state,
    playing: true,
    play: (input) => run.play(input),
    announce: (text) => said.push(text),
    requestHint: () => Promise.resolve(true),
    emitHint() {},
    cue: ({ type }) => cues.push(type),
    refresh() {},
    vibrate() {},
    finishTutorial() {},
  };
  const board = new PlayedBoard(context, () => thinker, faceOf);
  run.listen((event) => board.react(event));
  board.reset(run.state);
  board.zoom.lens.scale = cellSize;
  const controls = new BoardControls(board, board.face.pen);
  const press = (...keys: string[]) => keys.map((key) => controls.keyDown({ key, code: key }));
  return { run, context, board, controls, press, said, cues };
}

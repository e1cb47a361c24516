import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { readSketch, textOf } from '../../src/board/studio/board-text.ts';
import { Checker } from '../../src/board/studio/checker.ts';
import { Pen } from '../../src/board/studio/pen.ts';
import { TimedWorker } from '../../src/board/studio/timed-worker.ts';
import type { StudioGame } from '../../src/board/studio/types.ts';
import { Workspace } from '../../src/board/studio/workspace.ts';
import { below, pick, range, seeded } from '../../src/core/random.ts';
import { inEnglish } from '../../src/core/translate.ts';
import { LevelLibrary } from '../../src/element/dialogs/editor/level-library.ts';
import { SaveClient } from '../../src/element/run/save-client.ts';
import { arrowEscape } from '../../src/games/arrow-escape/puzzle/kit.ts';
import { studio as arrowStudio } from '../../src/games/arrow-escape/studio/game.ts';
import { methods as arrowMethods } from '../../src/games/arrow-escape/studio/worker-methods.ts';
import { numberLink } from '../../src/games/number-link/puzzle/kit.ts';
import { studio as linkStudio } from '../../src/games/number-link/studio/game.ts';
import { methods as linkMethods } from '../../src/games/number-link/studio/worker-methods.ts';
import { zigZag } from '../../src/games/zig-zag/puzzle/kit.ts';
import { studio as zigStudio } from '../../src/games/zig-zag/studio/game.ts';
import { methods as zigMethods } from '../../src/games/zig-zag/studio/worker-methods.ts';
import { DIFFICULTIES } from '../../src/logic/puzzle.ts';
import { centreOf } from '../../src/logic/shape.ts';

const GAMES = [
  { game: arrowStudio, kit: arrowEscape, methods: arrowMethods },
  { game: zigStudio, kit: zigZag, methods: zigMethods },
  { game: linkStudio, kit: numberLink, methods: linkMethods },
] as unknown as { game: StudioGame; kit: typeof zigZag; methods: typeof zigMethods }[];

/** A worker whose calls the test answers. */
function manualWorker() {
  const calls: { method: string; answer: (value: unknown) => void }[] = [];
  const worker = {
    calls,
    ended: 0,
    fork: () => worker,
    terminate: () => worker.ended++,
    call: (method: string) =>
      method === 'preloadStudio'
        ? Promise.resolve()
        : new Promise((answer) => calls.push({ method, answer })),
  };
  return { worker, checker: new Checker(new TimedWorker(worker as never), () => {}) };
}

function open(given: unknown, width: number, height: number) {
  const game = given as StudioGame;
  const library = new LevelLibrary(new SaveClient('off'), game.info.tag);
  const workspace = new Workspace(game, library, { check() {} } as never);
  workspace.begin(inEnglish as never, game.blank({ width, height }));
  const user = {
    workspace,
    tool: game.toolsFor(workspace.sketch)[0],
    pen: new Pen(workspace, () => user.tool),
    stroke(...points: { x: number; y: number }[]) {
      user.pen.press(points[0]);
      for (const point of points) user.pen.drag(point);
      user.pen.release();
    },
    over: (...cells: number[]) => user.stroke(...cells.map((cell) => centreOf(workspace.sketch, cell))),
    keys(codes: string) {
      for (const key of codes.split(' '))
        user.pen.useKey({ code: key.replace('+', ''), shiftKey: key[0] === '+' });
    },
  };
  return user;
}

for (const { game, kit, methods } of GAMES)
  describe(`the studio of ${game.info.tag}`, () => {
    it('opens a board of every pack unchanged, and finds its one solution', () => {
      for (const pack of kit.packs) {
        const puzzle = kit.generate({ pack, level: 8 });
        const sketch = game.sketchOf(puzzle);
        assert.equal(textOf(game, sketch), kit.format(puzzle), pack);
        assert.equal(methods.examine(game.puzzleOf(sketch) as never).kind, 'one', pack);
      }
    });

    it('rates a generated board within a step of what was asked for', () => {
      for (const [step, difficulty] of DIFFICULTIES.entries()) {
        const rated = kit.difficultyOf(kit.generate({ width: 7, height: 7, seed: 'rated', difficulty }));
        assert.ok(Math.abs(DIFFICULTIES.indexOf(rated) - step) <= 1, `${difficulty} is rated ${rated}`);
      }
    });

    it('stores whatever random strokes draw, and suggests only boards with one solution', () => {
      let suggested = 0;
      for (let seed = 0; seed < 24; seed++) {
        const random = seeded(`scribble ${seed}`);
        const user = open(game, 4, 4);
        const { workspace } = user;
        const point = () => ({ x: range(random, -0.5, 5), y: range(random, -0.5, 5) });
        for (let step = 0; step < 3 + (seed % 12); step++) {
          const { sketch } = workspace;
          const tools = game.toolsFor(sketch);
          user.tool = step < 3 ? tools[0] : pick(random, [...tools, { ...tools[0], apply: game.erase }]);
          if (step % 5 === 4)
            workspace.change(game.resize(sketch, { width: 3 + below(random, 3), height: 4 }));
          else if (step % 4 === 3 && game.options.length > 0)
            workspace.change(pick(random, game.options).set(sketch, below(random, 2) > 0));
          else
            user.stroke(...Array.from({ length: 1 + below(random, game.options.length > 0 ? 2 : 8) }, point));
          const stored = readSketch(game, workspace.text);
          assert.ok(stored, workspace.text);
          if (!game.whyUnfinished(stored)) assert.equal(textOf(game, stored), workspace.text);
        }
        if (game.whyUnfinished(workspace.sketch)) continue;
        const puzzle = game.puzzleOf(workspace.sketch) as never;
        const suggestion = methods.suggest(puzzle, Infinity);
        if (methods.examine(puzzle).kind === 'several') assert.ok(suggestion, workspace.text);
        if (!suggestion?.changes.length) continue;
        suggested++;
        const applied = textOf(game, game.sketchOf(suggestion.puzzle));
        assert.equal(kit.solve(kit.parse(applied)).count, 1, workspace.text);
      }
      assert.ok(suggested > 1, `only ${suggested} boards got a suggestion`);
    });
  });

describe('drawing', () => {
  it('gives the same arrow by a drag, by taps and by keys', () => {
    const users = [0, 1, 2].map(() => open(arrowStudio, 3, 2));
    users[0].over(0, 2, 5, 2, 1, 4);
    for (const cell of [0, 1, 4]) users[1].over(cell);
    users[2].keys('ArrowUp +ArrowRight +ArrowDown');
    for (const { workspace } of users) assert.equal(workspace.text, '> v .\n. * .');
  });

  it('gives the same wall by a tap, a drag and keys', () => {
    const users = [0, 1, 2].map(() => open(zigStudio, 3, 3));
    for (const user of users) user.tool = zigStudio.toolsFor(user.workspace.sketch as never)[1] as never;
    users[0].stroke({ x: 0.9, y: 0.4 });
    users[1].stroke({ x: 1.05, y: 0.05 }, { x: 0.95, y: 0.95 });
    users[2].keys('ArrowUp +ArrowRight');
    for (const { workspace } of users) assert.deepEqual(workspace.sketch.walls, [[0, 1]]);
  });

  it('puts a stop after the one last touched, closes gaps, and undoes', () => {
    const { over, keys, workspace } = open(zigStudio, 3, 2);
    for (const cell of [0, 5, 0, 2]) over(cell);
    assert.equal(workspace.text, '1 . 2\n. . 3');
    keys('ArrowLeft ArrowLeft Delete');
    assert.equal(workspace.text, '. . 1\n. . 2');
    workspace.step(-1);
    assert.deepEqual(
      workspace.library.levels.map(({ content }) => content.text),
      ['1 . 2\n. . 3'],
    );
  });

  it('reads a stored unfinished board, and refuses a damaged or newer one', () => {
    const text = readFileSync(new URL('../fixtures/number-link.sketch-1.txt', import.meta.url), 'utf8');
    const sketch = readSketch(linkStudio, text)!;
    assert.equal(inEnglish(linkStudio.whyUnfinished(sketch)!), 'Place 2 on two cells');
    assert.deepEqual([sketch.holes, sketch.bridges, sketch.walls, sketch.wrap], [[8], [4], [[0, 1]], true]);
    for (const bad of [text.replace('sketch 1', 'sketch 2'), text.replace('[8]', '[80]'), text.slice(0, 30)])
      assert.equal(readSketch(linkStudio, bad), undefined);
  });
});

describe('checking', () => {
  const settle = () => new Promise(setImmediate);
  const board = { width: 3, height: 3 };

  it('shows two different solutions, and suggests one change where one is enough', () => {
    const puzzle = zigZag.parse('1 . .\n. . .\n. . 2');
    const verdict = zigMethods.examine(puzzle);
    assert.ok(verdict.kind === 'several');
    assert.notDeepEqual(verdict.solution, verdict.other);
    assert.equal(zigMethods.suggest(puzzle, Infinity)!.changes.length, 1);
  });

  it('puts back one pair where one was taken from a generated board', () => {
    const whole = numberLink.generate({ width: 5, height: 5, seed: 's1', difficulty: 'hard' });
    const { changes } = linkMethods.suggest({ ...whole, pairs: whole.pairs.slice(1) }, Infinity)!;
    assert.equal(changes.length, 1);
  });

  it('gives no difficulty to a board whose solution leaves a cell empty', () => {
    assert.equal(linkMethods.rate(numberLink.parse('no-fill\n1 1 .')), undefined);
    assert.equal(linkMethods.rate(numberLink.parse('no-fill\n1 . 1')), 'easy');
  });

  it('ends the search of an earlier board, and ignores its answer', async () => {
    const { worker, checker } = manualWorker();
    void checker.check(board);
    await settle();
    const latest = checker.check(board);
    await settle();
    worker.calls[1].answer({ kind: 'none' });
    worker.calls[0].answer({ kind: 'several' });
    await latest;
    assert.deepEqual([checker.verdict, worker.ended], [{ kind: 'none' }, 1]);
  });

  it('calls a board undecided once its time is up', async (t) => {
    t.mock.timers.enable({ apis: ['setTimeout'] });
    const { worker, checker } = manualWorker();
    const checked = checker.check(board);
    await settle();
    t.mock.timers.tick(2000);
    await checked;
    assert.deepEqual([checker.verdict, worker.ended], [{ kind: 'undecided' }, 1]);
  });
});

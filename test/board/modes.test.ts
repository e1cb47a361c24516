// Packs and the time trial as modes: their setups, their runs and what they earn.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { BoardState } from '../../src/board/rules/state.ts';
import { formatScoreAsTime } from '../../src/core/format.ts';
import { formatReplay, snapshotOf } from '../../src/core/formats.ts';
import { type Setup, TICKS_PER_SECOND } from '../../src/core/game.ts';
import { runReplay } from '../../src/core/replay.ts';
import type { Run } from '../../src/core/run.ts';
import { completeSetup, setupAfter } from '../../src/core/setup.ts';
import { resumeSnapshot } from '../../src/core/snapshot.ts';
import { zigZag } from '../../src/games/zig-zag/puzzle/kit.ts';
import { summaryFrom } from '../progress/stats/count.ts';
import { manifests, play } from '../progress/stats/play.ts';
import { ALL_GAMES, begin, finish, gameOf } from '../support/all-games.ts';
import { solveByHints } from '../support/logic-bots.ts';

const { definition: game, hint } = gameOf('zig-zag');
const TRIAL = { mode: 'time-trial' };

const stateOf = (run: Run) => run.state as BoardState;

function solveBoard(run: Run): Run {
  while (!stateOf(run).solved)
    assert.ok(
      run.play(gameOf(run.game.tag).hint!(stateOf(run).puzzle as never, stateOf(run).marks, true).move),
    );
  return run;
}

test("a pack's modes deal what the kit does", () => {
  const dealt = (setup: Setup) => stateOf(begin('zig-zag', setup, 's')).puzzle;
  assert.deepEqual(dealt({ mode: 'warps', level: 12 }), zigZag.generate({ pack: 'warps', level: 12 }));
  assert.deepEqual(
    dealt({ mode: 'hexes-hard', size: 4 }),
    zigZag.generate({ pack: 'hexes', width: 4, height: 4, seed: 's', difficulty: 'hard' }),
  );
});

test('a setup that names no mode still chooses plain boards', () => {
  const modeOf = (asked: Partial<Setup>) => completeSetup(game, asked).mode;
  assert.deepEqual([{}, { level: 5 }, { size: 5 }, { seed: 'a' }].map(modeOf), [
    'levels',
    'levels',
    'easy',
    'easy',
  ]);
});

test('a pack ends at level 150, in a setup and in a replay', () => {
  const last = { mode: 'warps', level: 150 };
  assert.deepEqual(setupAfter(game, { ...last, level: 149 }, 'won'), last);
  assert.deepEqual(setupAfter(game, last, 'won'), last);
  assert.throws(() => completeSetup(game, { ...last, level: 151 }), /"warps" has levels 1 to 150/);
  const replay = formatReplay(begin('zig-zag', { mode: 'warps', level: 1 }));
  assert.throws(() => runReplay(game, replay.replace('"level":1', '"level":151')), { code: 'bad-replay' });
});

test("each pack's level pays for itself, and Relaxed shares the first pack's", () => {
  const runs = ['levels', 'relaxed', 'mirrors', 'locks', 'locks'].flatMap((mode) =>
    play('arrow-escape', { mode, level: 1 }),
  );
  const { stars, coins, levels } = summaryFrom(manifests, { runs }).games['arrow-escape'];
  assert.deepEqual({ stars, coins, levels }, { stars: 9, coins: 45, levels: 3 });
});

for (const { tag, definition } of ALL_GAMES.filter((each) => each.hint))
  test(`a time trial of ${tag} resumes between boards, and replays`, () => {
    const first = solveBoard(begin(tag, TRIAL));
    assert.deepEqual([first.outcome, first.report().score], [undefined, 0]);
    const run = finish(resumeSnapshot(definition, structuredClone(snapshotOf(first))));
    const { outcome, score, time } = run.report();
    assert.deepEqual([outcome, stateOf(run).trial!.done.length, score], ['won', 4, 3600 - time]);
    assert.deepEqual(runReplay(definition, formatReplay(run)).state, run.state);
  });

test('a trial goes on only from a solved board, which takes nothing else and leaves nothing behind', () => {
  const run = begin('zig-zag', TRIAL);
  assert.deepEqual([run.play('next'), run.play('checkpoint')], [false, true]);
  solveBoard(run);
  assert.deepEqual([run.play('undo'), run.play('hint'), run.play('next')], [false, false, true]);
  const { past, checkpoints, solved } = stateOf(run);
  assert.deepEqual([past, checkpoints, solved], [[], undefined, false]);
  assert.equal(begin('zig-zag', { mode: 'levels', level: 1 }).play('next'), false);
});

test("a trial's stars and best go by its time, to which a hint adds", () => {
  const resultOf = (seconds: number, hints = 0) => {
    const run = begin('zig-zag', TRIAL);
    run.advance(seconds * TICKS_PER_SECOND);
    for (let taken = 0; taken < hints; taken++) run.play('hint');
    const { stars, score } = solveByHints(run, hint!, 0).report();
    return `${stars} ${formatScoreAsTime(game.modes[TRIAL.mode], score)}`;
  };
  assert.deepEqual(
    [resultOf(90), resultOf(91), resultOf(71, 1), resultOf(171), resultOf(7200)],
    ['3 1:30', '2 1:31', '2 1:31', '1 2:51', '1 59:59'],
  );
});

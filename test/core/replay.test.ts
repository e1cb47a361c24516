import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseReplay, Playback, checkReplaySize, runReplay } from '../../src/core/replay.ts';
import { formatReplay } from '../../src/core/formats.ts';
import { Run } from '../../src/core/run.ts';
import { begin, forAll, FUSE, refusal, runs, shortRun, toy } from './toy-game.ts';

const honest = JSON.parse(formatReplay(shortRun()));
const edited = (changes) => JSON.stringify({ ...honest, ...changes });
const from = (changes) => ({ origin: { ...honest.origin, ...changes } });

test('a replay gives back the same run', () => {
  forAll(runs, (run) => {
    const again = runReplay(run.game, formatReplay(run));
    assert.deepEqual({ ...again.data, id: run.data.id }, run.data);
    assert.equal(again.ranked, run.ranked);
  });
});

test('playback at any pace ends in the same state', () => {
  forAll(runs, fc.integer({ min: 1, max: 50 }), (run, pace) => {
    const replay = parseReplay(run.game, formatReplay(run));
    const watched = Run.begin(run.game, run.data.id, replay.origin);
    const playback = new Playback(watched, replay);
    for (let frame = 0; frame <= replay.tick / pace; frame++) playback.advance(pace);
    assert.ok(playback.finished);
    assert.deepEqual(watched.data, run.data);
  });
});

test('a replay cut anywhere is refused', () => {
  const text = edited();
  for (let cut = 0; cut < text.length; cut++) {
    assert.throws(() => runReplay(toy, text.slice(0, cut)), refusal('bad-replay', /not complete JSON/));
  }
});

test('any other score is refused', () => {
  forAll(runs, fc.integer({ min: 1, max: 1000 }), (run, extra) => {
    const replay = JSON.parse(formatReplay(run));
    const boast = JSON.stringify({ ...replay, score: replay.score + extra });
    assert.throws(() => runReplay(run.game, boast), refusal('bad-replay', /do not give its score/));
  });
});

const roll = (tick, dice) => [tick, 'input', dice];

for (const [name, changes, cause] of [
  ['a move left out', { log: honest.log.slice(1) }, /do not give its score/],
  ['an illegal move', { log: [roll(0, 3), roll(0, 3)] }, /move 2 is not legal/],
  ['a move after the end', { tick: FUSE, log: [roll(FUSE, 1)] }, /move 1 is not legal/],
  ['an unknown move', { log: [roll(0, 'six')] }, /log\.0.*Not a move/],
  ['an unknown kind of entry', { log: [[0, 'score', 9]] }, /log\.0.*Not a move/],
  ['moves out of order', { log: honest.log.toReversed() }, /out of order/],
  ['a move after its last tick', { tick: 20 }, /out of order/],
  ['time after the end', { tick: FUSE + 1 }, /goes on after/],
  ['an absurd length of time', { tick: 1e15 }, /tick: /],
  ['options out of range', from({ options: { sides: 1000 } }), /origin\.options\.sides: /],
  ["a seed that is not its setup's", from({ setup: { mode: 'free', seed: 'daily' } }), /its seed/],
  ['an unknown mode', from({ setup: { mode: 'easy' } }), /origin\.setup\.mode: /],
  ['a mode that lacks its level', from({ setup: { mode: 'levels' } }), /its setup/],
  ['a mode that lacks its puzzle', from({ setup: { mode: 'custom' } }), /its setup/],
  ['a level that its mode has not', from({ setup: { mode: 'free', level: 900 } }), /its setup/],
  ['a newer format', { format: 99 }, /newer version/],
  ['another game', { game: 'zig-zag' }, /of zig-zag, not toy-dice/],
]) {
  test(`a replay with ${name} is refused`, () => {
    assert.throws(() => runReplay(toy, edited(changes)), refusal('bad-replay', cause));
  });
}

test('an oversized replay is refused unread', () => {
  assert.throws(() => runReplay(toy, edited().padEnd(32_000_001)), refusal('bad-replay', /more than 32 MB/));
});

test('what is not a replay is refused', () => {
  forAll(fc.oneof(fc.json(), fc.anything()), (text) => {
    assert.throws(() => runReplay(toy, text), refusal('bad-replay', /damaged/));
  });
});

test('a replay of other rules keeps its setup and score, but is not shown', () => {
  for (const rules of [1, 3]) {
    const text = edited({ rules, score: 77, log: [roll(0, { retired: 'move' })] });
    const { origin, score } = parseReplay(toy, text);
    assert.deepEqual([origin.setup, score], [{ mode: 'free' }, 77]);
    assert.throws(() => runReplay(toy, text), refusal('other-rules', /scored 77/));
  }
});

test('an option that a replay leaves out is the standard one', () => {
  assert.deepEqual(parseReplay(toy, edited(from({ options: {} }))).origin, begin().data.origin);
});

test('a replay of millions of empty or nested entries is refused before it is parsed', (t) => {
  const { mock } = t.mock.method(JSON, 'parse');
  for (const [log, message] of [
    ['[],'.repeat(10_000_000), /more than a million moves/],
    ['[{},{},{}],'.repeat(400_000), /full of empty entries/],
    ['['.repeat(10_000_000), /64 levels/],
    [`${'['.repeat(15)}0${']'.repeat(15)},`.repeat(250_000), /more than any game/],
    [`[${'[0],'.repeat(6)}[0]],`.repeat(400_000), /more than any game/],
    [`[${'0,'.repeat(99)}0],`.repeat(81_000), /more than any game/],
  ] as const)
    assert.throws(() => checkReplaySize(`{"log":[${log}[]]}`), { code: 'bad-replay', message });
  checkReplaySize(JSON.stringify({ seed: '[],\\"'.repeat(1_100_000) }));
  checkReplaySize(`{"log":[${'[0,"input",[[1,1]]],'.repeat(999_999)}[0,"resume"]]}`);
  assert.equal(mock.callCount(), 0);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { previewMerge } from '../../../src/games/number-nexus/rules/merge.ts';
import { MOVE_LIMIT, STAR_SCORES, TIME_LIMIT } from '../../../src/games/number-nexus/rules/modes.ts';
import { FREEZE_TICKS } from '../../../src/games/number-nexus/rules/power-ups.ts';
import { spawnTable } from '../../../src/games/number-nexus/rules/spawn.ts';
import { LARGEST_VALUE, MOST_CHARGES } from '../../../src/games/number-nexus/rules/state.ts';
import { distance } from '../../../src/core/maths.ts';
import { BYSTANDERS, LADDER, runWith } from './boards.ts';
import { begin, groupsOf, mergeOf, playOut } from './strategies.ts';

const merge = (...chain) => ({ type: 'merge', chain });
const typed = (events, type) => events.filter((event) => event.type === type);
const row = (value, count) => Array.from({ length: count }, (_, i) => [value, 70 + 140 * i, 70]);

test('the opening board has the set number of 2s, 4s and 8s', () => {
  for (const bubbleCount of [8, 10, 15]) {
    const { bubbles } = begin('opening', 'endless', { bubbleCount }).state;
    assert.equal(bubbles.length, bubbleCount);
    assert.deepEqual(new Set(bubbles.map(({ value }) => value)), new Set([2, 4, 8]));
  }
});

test('a pair of 2s gives one 4, where the chain ends, and 4 points', () => {
  const { run, state } = runWith([...row(2, 2), ...BYSTANDERS]);
  assert.ok(run.play(merge(0, 1)));
  assert.deepEqual(state.bubbles[0], { id: 1, value: 4, x: 210, y: 70, headingX: 0, headingY: 0 });
  assert.equal(state.score, 4);
});

test('a longer chain still only doubles, but scores for each link; four raise the combo', () => {
  const outcomes = [3, 4].map((length) => {
    const { run, state } = runWith([...row(2, length), ...BYSTANDERS]);
    run.play(merge(...Array(length).keys()));
    return [state.bubbles[0].value, state.score, state.combo];
  });
  assert.deepEqual(outcomes, [
    [4, 8, 1],
    [4, 24, 2],
  ]);
});

test('a merged bubble pulls in equals within its ring, stage by stage, as the preview said', () => {
  const { run, state, events } = runWith(LADDER);
  const preview = previewMerge(state, state.bubbles.slice(0, 2));
  assert.equal(state.bubbles[1].value, 2);
  run.play(merge(0, 1));
  assert.deepEqual(events[0], preview);
  assert.deepEqual(
    preview.stages.map(({ value, points }) => [value, points]),
    [
      [4, 12],
      [8, 24],
      [16, 48],
    ],
  );
  assert.deepEqual(
    state.bubbles.slice(0, 2).map(({ value }) => value),
    [16, 4],
  );
  assert.deepEqual([state.score, state.combo], [84, 3]);
});

test('the same chain drawn the other way cascades nothing, and a plain pair lowers the combo', () => {
  const { run, state, events } = runWith(LADDER);
  state.combo = 4;
  run.play(merge(1, 0));
  assert.deepEqual([events[0].cascades, state.combo], [0, 3]);
});

test('an illegal input is refused and changes nothing', () => {
  const { run, state, events } = runWith(LADDER);
  const before = structuredClone(state);
  const inputs = [
    merge(),
    merge(0),
    merge(0, 0),
    merge(0, 2),
    merge(0, 99),
    merge(98, 99),
    { type: 'remove', id: 99 },
  ];
  for (const input of inputs) assert.equal(run.play(input), false);
  assert.deepEqual([state, events], [before, []]);
});

test('each new highest bubble is a milestone, and from 128 on earns a charge', () => {
  const { run, state, events } = runWith([...row(64, 2), [128, 210, 200], ...BYSTANDERS]);
  state.highest = 32;
  run.play(merge(0, 1));
  assert.deepEqual(
    typed(events, 'milestone').map(({ value }) => value),
    [64, 128, 256],
  );
  assert.deepEqual(state.charges, { freeze: 1, remove: 2, shuffle: 2 });
});

test('values stop at the largest that stays exact', () => {
  const { run, state } = runWith([...row(LARGEST_VALUE, 3), ...BYSTANDERS]);
  run.play(merge(0, 1));
  assert.equal(state.highest, LARGEST_VALUE);
});

test('spawns follow the score, and then its square root', () => {
  assert.deepEqual(spawnTable(99), [2, 4]);
  assert.deepEqual(spawnTable(100), [2, 4, 8]);
  assert.deepEqual(spawnTable(500), [2, 4, 8, 16]);
  assert.deepEqual(spawnTable(25_000), [4, 8, 16, 32]);
  assert.deepEqual(spawnTable(100_000), [8, 16, 32, 64]);
});

test('the last pair is replaced at once by a twin of the lowest bubble', () => {
  const { run, state } = runWith([
    ...row(8, 2),
    ...[32, 64, 128, 256, 512].map((value, i) => [value, 300, 360 + 130 * i]),
  ]);
  run.play(merge(0, 1));
  assert.deepEqual(
    groupsOf(state).map((group) => group[0].value),
    [16],
  );
});

test('a faster spawn rate refills the board sooner', () => {
  const [slow, medium, fast] = ['slow', 'medium', 'fast'].map((spawnRate) => {
    const run = begin('rate', 'endless', { spawnRate });
    run.play(mergeOf(groupsOf(run.state)[0]));
    while (run.state.bubbles.length < 10) run.advance(1);
    return run.data.tick;
  });
  assert.ok(slow > medium && medium > fast);
});

test('settings take effect in the middle of a run', () => {
  const run = begin('tune');
  const { speed } = run.state.tuning;
  run.applyOptions({ bubbleCount: 15, floatSpeed: 'fast', spawnRate: 'medium' });
  assert.equal(run.state.bubbles.length, 15);
  assert.ok(run.state.tuning.speed > speed);
});

test('freeze stops drift and clock until it thaws, and does not stack', () => {
  const run = begin('freeze', 'timed');
  const before = structuredClone(run.state.bubbles);
  run.grant('freeze');
  assert.ok(run.play({ type: 'freeze' }));
  assert.equal(run.play({ type: 'freeze' }), false);
  run.advance(FREEZE_TICKS);
  assert.deepEqual([run.state.bubbles, run.state.clock], [before, 0]);
  run.advance(1);
  assert.notDeepEqual(run.state.bubbles, before);
});

test('remove takes one bubble for one charge, and no move', () => {
  const { run, state } = runWith(LADDER);
  assert.ok(run.play({ type: 'remove', id: 3 }));
  assert.ok(state.bubbles.every(({ id }) => id !== 3));
  assert.deepEqual([run.report().assists, state.moves], [1, 0]);
  assert.equal(run.play({ type: 'remove', id: 2 }), false);
});

test('shuffle puts each bubble beside an equal', () => {
  const run = begin('shuffle', 'endless', { bubbleCount: 15 });
  run.play({ type: 'shuffle' });
  for (const group of groupsOf(run.state)) {
    for (const bubble of group)
      assert.ok(group.some((other) => other !== bubble && distance(other, bubble) < 160));
  }
});

test('extra charges are known by name and have a ceiling', () => {
  const run = begin('extra');
  assert.equal(run.grant('toString'), false);
  while (run.grant('remove'));
  assert.equal(run.state.charges.remove, MOST_CHARGES);
});

test('a timed game counts down its last ten seconds and ends won', () => {
  const { run, events } = runWith(LADDER, 'timed');
  run.advance(1e6);
  assert.deepEqual(
    events.map((event) => event.seconds ?? event.type),
    [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 'end'],
  );
  assert.deepEqual([run.outcome, run.report().time, run.report().stars], ['won', TIME_LIMIT, 0]);
});

test('a limited game ends on its last move, with a star for each score reached', () => {
  const run = playOut(begin('limit', 'moves'));
  assert.deepEqual([run.outcome, run.state.moves], ['won', MOVE_LIMIT]);
  STAR_SCORES.moves.forEach((score, index) => {
    run.state.score = score - 1;
    assert.equal(run.report().stars, index);
    run.state.score = score;
    assert.equal(run.report().stars, index + 1);
  });
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ending } from '../../src/element/dialogs/ending.ts';
import { SaveClient } from '../../src/element/save-client.ts';
import { Session } from '../../src/element/session.ts';
import { beginTally } from '../storage/tally.ts';

const ignore = () => {};

function sessionAfter(record) {
  const host = { emit: ignore, react: ignore, changed: ignore, played: ignore, ticked: ignore };
  return Object.assign(new Session(beginTally(), host, new SaveClient('off', ignore)), { record });
}

function bestAfter(prepare) {
  const session = sessionAfter(10);
  session.act(prepare);
  session.act((run) => run.play(30));
  return [session.best, session.newBest];
}

test('the best on show rises with a ranked run, and not with custom settings or a bought power-up', () => {
  assert.deepEqual(
    bestAfter((run) => run.play(1)),
    [31, true],
  );
  assert.deepEqual(
    bestAfter((run) => run.applyOptions({ bonus: 1 })),
    [10, false],
  );
  assert.deepEqual(
    bestAfter((run) => run.grant('bonus')),
    [10, false],
  );
});

test('an end screen hails a score that equals the best, unless it is nought', () => {
  const hailed = [];
  for (const [score, record] of [
    [9, 10],
    [10, 10],
    [11, 10],
    [0, 0],
  ]) {
    const session = Object.assign(sessionAfter(record), { score });
    ending({ render: ({ isBest }) => hailed.push(isBest) }, { session, element: {} });
  }
  assert.deepEqual(hailed, [false, true, true, false]);
});

test('what a run scored before it stopped being ranked stays its best', () => {
  const session = sessionAfter(10);
  for (const act of [(run) => run.play(40), (run) => run.applyOptions({ bonus: 1 }), (run) => run.play(30)])
    session.act(act);
  assert.deepEqual([session.score, session.best, session.newBest], [71, 40, false]);
});

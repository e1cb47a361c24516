import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { runReplay } from '../../src/core/replay.ts';
import { sum } from '../../src/progress/collections.ts';
import { ALL_EXPANSIONS, nameOf, rulesOf } from '../support/all-games.ts';
import { startServer } from './harness.ts';
import { leaderboardClient } from './leaderboard-client.ts';
import { begin, finish, forge } from './runs.ts';

const MONDAY = '2027-01-04';
const server = await startServer({ now: () => Date.parse(`${MONDAY}T12:00Z`) });
after(server.stop);
const { rank, look, board, signUp, assertRefused } = leaderboardClient(server);

for (const subject of ALL_EXPANSIONS) {
  const { tag, definition } = subject;
  const mode = subject.mode!;
  const { version, tick } = rulesOf(subject);

  test(`${nameOf(subject)} adds up each level's best try, on boards of its own`, async () => {
    const [ada, bob] = await signUp('Ada', 'Bob');
    const runs = [1, 2].map((level) => finish(begin(tag, { mode, level })));
    const [first] = runs;
    await assertRefused(bob, tag, forge(first, { score: first.report().score + 1 }), '422 bad-replay');
    await assertRefused(bob, tag, forge(first, { rules: version + 1 }), '422 other-rules');
    if (tick) await assertRefused(bob, tag, forge(first, { tick: 3e7 }), '422 over-budget');

    assert.deepEqual(await rank(ada, first), [
      { period: 'week', day: MONDAY, mode, rank: 1, improved: true },
      { period: 'all', mode, rank: 1, improved: true },
    ]);
    await rank(ada, runs[1]);
    assert.ok((await rank(ada, first)).every(({ improved }) => !improved));

    const { top, ranking, ...page } = await board(`${tag}/week?mode=${mode}`);
    assert.deepEqual([page.mode, page.rules], [mode, version]);
    assert.deepEqual(
      top.map(({ nickname, values }) => [nickname, values]),
      [['Ada', ranking.map((key) => sum(runs.map((run) => run.report()[key])))]],
    );
    const { replay } = (await look(`${tag}/all/${top[0].replay}?mode=${mode}`)).json();
    assert.deepEqual(runReplay(definition, replay).report(), runs[1].report());
    assert.deepEqual((await board(`${tag}/all`)).top, []);
    for (const path of [`daily?mode=${mode}`, 'all?mode=constructor'])
      assert.equal((await look(`${tag}/${path}`)).statusCode, 404);
  });
}

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { TAGS } from '../../scripts/project.ts';
import { formatReplay } from '../../src/core/formats.ts';
import { runReplay } from '../../src/core/replay.ts';
import type { Run } from '../../src/core/run.ts';
import { SUBMISSION_BYTES } from '../../src/progress/board-protocol.ts';
import { veteran } from '../progress/archives.ts';
import { gameOf } from '../support/all-games.ts';
import { type Player, startServer } from './harness.ts';
import { leaderboardClient } from './leaderboard-client.ts';
import { begin, beginDaily, finish, flyAndCrash, forge, hintFor, solve } from './runs.ts';
import { score as scoreOf } from './store/fixture.ts';

/** A Monday, when the dailies are smallest. It is already Tuesday in New Zealand. */
const TODAY = '2027-01-04';
const server = await startServer({ now: () => Date.parse(`${TODAY}T12:00Z`) });
after(server.stop);
const { send, rank, look, board, own, signUp, assertRefused } = leaderboardClient(server);

for (const tag of TAGS) {
  test(`${tag} ranks an honest replay, and none that is altered, cut, overlong or another's`, async () => {
    const [player, cheat] = await signUp('Honest', 'Cheat');
    const { definition, manifest, hint } = gameOf(tag);
    const run = finish(beginDaily(tag, TODAY));
    const { log, tick, origin } = run.data;
    const { score, metrics } = run.report();

    const other = {
      ...origin,
      seed: 'daily-2026-12-28',
      setup: { ...origin.setup, seed: 'daily-2026-12-28' },
    };
    const half = log.slice(0, log.length >> 1);
    const cut = beginDaily(tag, TODAY);
    for (const entry of half) {
      cut.advance(entry[0] - cut.data.tick);
      cut.enter(entry);
    }
    const overlong = definition.rules.tick
      ? { tick: Math.ceil(21e6 / manifest.checkCosts.tick) }
      : {
          log: Array.from({ length: 21e6 / manifest.checkCosts.line }, () => [
            0,
            'input',
            hint ? 'hint' : log[0][2],
          ]),
        };
    await assertRefused(cheat, tag, forge(run, { score: score + 1 }), '422 bad-replay', /score/);
    await assertRefused(cheat, tag, forge(run, { origin: other }), '422 bad-replay');
    await assertRefused(
      cheat,
      tag,
      forge(run, { tick: tick + 1 }),
      '422 bad-replay',
      /after the game has ended/,
    );
    await assertRefused(cheat, tag, formatReplay(run).slice(0, -9), '422 bad-replay', /complete JSON/);
    await assertRefused(cheat, tag, formatReplay(cut), '422 unranked', /before the game has ended/);
    const tooLong = forge(run, overlong);
    // Where a move is cheap to check, the limit on bytes comes before the one on time.
    if (tooLong.length > SUBMISSION_BYTES) await assertRefused(cheat, tag, tooLong, '413 too-large');
    else await assertRefused(cheat, tag, tooLong, '422 over-budget', /limit is 20 s/);
    await assertRefused(cheat, tag, forge(run, { rules: definition.rules.version + 1 }), '422 other-rules');

    assert.deepEqual((await rank(player, run))[0], { period: 'daily', day: TODAY, rank: 1, improved: true });
    const relaid = JSON.stringify(JSON.parse(forge(run, { note: 'mine' })), undefined, 1);
    // Two people can make the same few moves in a turn-based game, so such a run is not one player's.
    const isDistinctive = definition.rules.tick || new Set(log.map(([at]) => at)).size >= 4;
    if (isDistinctive) await assertRefused(cheat, tag, relaid, '409 already-sent');
    assert.ok((await rank(player, run)).every(({ improved }) => !improved));

    const { top, ranking } = await board(`${tag}/daily`, player);
    const figures = { ...run.report(), ...metrics };
    assert.deepEqual(
      top.map(({ nickname, values }) => [nickname, values]),
      [['Honest', ranking.map((key) => figures[key])]],
    );
    const { replay } = (await look(`${tag}/daily/${top[0].replay}`, player)).json();
    assert.deepEqual(runReplay(definition, replay).report(), run.report());
    assert.deepEqual((await board(`${tag}/daily?rules=999`)).top, []);
  });
}

test('custom settings, bought power-ups, chosen seeds and other modes are not ranked', async () => {
  const player = await server.signUp();
  const refuses = (run: Run, reason: RegExp) =>
    assertRefused(player, run.game.tag, formatReplay(run), '422 unranked', reason);
  const nexus = (settings = {}) => begin('number-nexus', { mode: 'moves' }, 'drawn', settings);
  const [bought, tuned] = [nexus(), nexus()];
  assert.ok(bought.grant('freeze'));
  assert.ok(tuned.applyOptions({ ...tuned.data.origin.options, bubbleCount: 12 }));
  assert.ok(tuned.applyOptions(tuned.data.origin.options));
  for (const run of [nexus({ bubbleCount: 15 }), bought, tuned])
    await refuses(finish(run), /settings or a bought/);
  await refuses(
    finish(begin('pixel-bazooka', { mode: 'levels', level: 1 }, 'drawn', { hearts: 5 })),
    /settings/,
  );
  await refuses(finish(begin('number-nexus', { mode: 'timed' })), /no leaderboard/);
  await refuses(finish(begin('number-nexus', { mode: 'moves', seed: 'lucky' })), /no leaderboard/);
  await refuses(solve(begin('zig-zag', { mode: 'easy', size: 4, seed: `daily-${TODAY}` })), /no leaderboard/);
  assert.deepEqual((await board('number-nexus/all', player)).around, []);
});

test('a replay that carries an easier board than its setup deals plays, and is not ranked', async () => {
  const [ada] = await signUp('Ada');
  const easy = JSON.parse(formatReplay(solve(begin('zig-zag', { mode: 'levels', level: 1 }))));
  const forged = JSON.stringify({
    ...easy,
    origin: { ...easy.origin, setup: { mode: 'levels', level: 500 } },
  });
  assert.equal(runReplay(gameOf('zig-zag').definition, forged).outcome, 'won');
  assert.match((await send(ada, 'zig-zag', forged)).json().message, /not the one that its setup deals/);
});

test('a logic daily ranks by hints, then mistakes, then time', async () => {
  const day = '2026-12-21';
  const [hinted, clumsy, slow, quick] = await signUp('Hinted', 'Clumsy', 'Slow', '<b>Quick</b>');
  const daily = () => beginDaily('arrow-escape', day);
  const bumped = daily();
  for (let arrow = 0; bumped.report().metrics.mistakes === 0; arrow++) bumped.play([[arrow, 1]]);
  await rank(hinted, solve(daily(), { hints: 1 }));
  await rank(clumsy, solve(bumped));
  await rank(slow, solve(daily(), { pace: 600 }));
  await rank(quick, solve(daily(), { pace: 6 }));
  const { top, players } = await board(`arrow-escape/daily?day=${day}`);
  assert.equal(players, 4);
  assert.deepEqual(
    top.map((row) => `${row.rank} ${row.nickname} ${row.values.slice(0, 2)}`),
    ['1 <b>Quick</b> 0,0', '2 Slow 0,0', '3 Clumsy 0,1', '4 Hinted 1,0'],
  );
  assert.equal(
    top.find(({ nickname }) => nickname === 'Slow')?.values[2],
    10 * daily().data.state['marks'].length,
  );
});

test('two people who draw a daily in one stroke both rank, even on the same tick', async () => {
  const stroke = beginDaily('zig-zag', '2026-12-14');
  const { marks } = solve(beginDaily('zig-zag', '2026-12-14')).state;
  stroke.advance(1800);
  assert.ok(stroke.play(marks.flatMap((mark, edge) => (mark === 1 ? [[edge, 1]] : []))));
  for (const player of await signUp('One', 'Two')) assert.equal((await rank(player, stroke))[0].rank, 1);
});

test("a daily's replay is locked on every board until you have finished that daily", async () => {
  const day = '2026-12-07';
  const [first, second] = await signUp('First', 'Second');
  await rank(first, solve(beginDaily('number-link', day)));
  await rank(second, solve(beginDaily('number-link', '2026-11-30')));
  const watch = (period: string, player?: Player) =>
    look(`number-link/${period}/${first.account.id}?day=${day}`, player);
  for (const period of ['daily', 'week', 'all']) {
    for (const player of [second, undefined]) {
      assert.equal((await watch(period, player)).json().code, 'daily-unfinished');
      const { top } = await board(`number-link/${period}?day=${day}`, player);
      assert.equal(top.find(({ nickname }) => nickname === 'First')!.replay, undefined);
    }
  }
  await rank(second, solve(beginDaily('number-link', day), { pace: 91 }));
  assert.equal((await watch('all', second)).statusCode, 200);
  assert.equal((await look('number-link/all/nobody', second)).statusCode, 404);
});

test('longer boards sum the best stars of each level and daily, also when they arrive together', async () => {
  const player = await server.signUp();
  const level = (number: number, hints = 0) =>
    solve(begin('zig-zag', { mode: 'levels', level: number }), { hints });
  await rank(player, level(1, 1));
  assert.deepEqual((await own('zig-zag/all', player))?.values, [2]);
  const late = solve(beginDaily('zig-zag', '2026-12-28'));
  await Promise.all([level(1), level(1, 2), level(2), level(2), late].map((run) => rank(player, run)));
  assert.deepEqual((await own('zig-zag/all', player))?.values, [9]);
  assert.deepEqual((await own('zig-zag/week', player))?.values, [6]);
  assert.deepEqual((await own('zig-zag/week?day=2027-01-03', player))?.values, [3]);
});

test("a pack's levels add their stars apart from the first pack's, and a time trial has no board", async () => {
  const player = await server.signUp();
  for (const mode of ['levels', 'warps', 'hexes', 'hexes'])
    await rank(player, solve(begin('zig-zag', { mode, level: 4 })));
  assert.deepEqual((await own('zig-zag/all', player))?.values, [9]);
  const trial = solve(begin('zig-zag', { mode: 'time-trial' }));
  await assertRefused(player, 'zig-zag', formatReplay(trial), '422 unranked');
});

test("a run counts for the player's own date, and sending it again wins no later week", async () => {
  const player = await server.signUp();
  const storm = (day: string) => formatReplay(flyAndCrash(beginDaily('asteroid-dodger', day), 5));
  assert.equal((await send(player, 'asteroid-dodger', storm('2027-01-05'))).statusCode, 200);
  await assertRefused(player, 'asteroid-dodger', storm('2027-01-06'), '425 too-early');
  await assertRefused(player, 'asteroid-dodger', storm('2025-12-01'), '422 unranked', /closed/);

  const weekOf = async (seed: string, day?: string) =>
    (await rank(player, flyAndCrash(begin('asteroid-dodger', { mode: 'classic' }, seed), 10), day))[0].day;
  assert.equal(await weekOf('on Sunday night', '2027-01-03'), '2026-12-28');
  assert.equal(await weekOf('on Sunday night', TODAY), '2026-12-28');
  assert.equal(await weekOf('with a wrong clock', '2031-01-01'), TODAY);
});

test("a board keeps each player's best, and shows the rows around yours below its top", async () => {
  const flight = (seconds: number) =>
    flyAndCrash(begin('asteroid-dodger', { mode: 'classic' }, 'belt'), seconds);
  const day = '2026-10-05';
  for (let index = 0; index < 25; index++) {
    const { account } = await server.signUp(`Ace ${index}`);
    await server.store.boards.putIfBetter(`asteroid-dodger/1/week/${day}`, account.id, () =>
      scoreOf(index - 1000),
    );
  }
  const player = await server.signUp('Me');
  const improved = async (run: Run) => (await rank(player, run, day))[0].improved;
  const best = flight(40);
  assert.deepEqual(
    [await improved(flight(10)), await improved(best), await improved(flight(25))],
    [true, true, false],
  );
  const { top, around } = await board(`asteroid-dodger/week?day=${day}`, player);
  assert.equal(top.length, 20);
  assert.deepEqual(
    around.map((row) => `${row.rank} ${row.nickname} ${row.values[0]}`),
    ['23 Ace 22 978', '24 Ace 23 977', '25 Ace 24 976', `26 Me ${best.report().score}`],
  );
  const watched = await look(`asteroid-dodger/week/${around[3].replay}?day=${day}`);
  assert.equal(watched.json().replay, formatReplay(best));
});

test('a run that a friend sent first ranks for the player who has it in their history', async () => {
  const [player, friend] = await signUp('Player', 'Friend');
  const run = solve(beginDaily('number-link', '2026-11-02'));
  await rank(friend, run);
  const result = { ...veteran(1).runs[0], game: run.game.tag, report: run.report() };
  const other = veteran(2).runs[1];
  const claim = async (id: string) => {
    const response = await server.call('POST /api/boards/number-link', {
      token: player.token,
      body: { replay: formatReplay(run), result: id },
    });
    return response.json().code ?? response.json().placings[0].rank;
  };
  assert.equal(await claim(result.id), 'not-synced');
  await server.store.progress.merge(player.account.id, { runs: [result, other] });
  assert.deepEqual([await claim(other.id), await claim(result.id)], ['already-sent', 1]);
});

test('a player who leaves the leaderboards loses every row and replay, and can come back', async () => {
  const player = await server.signUp();
  const run = solve(begin('arrow-escape', { mode: 'levels', level: 2 }));
  const choose = async (leaderboards: boolean) =>
    (await server.call('PATCH /api/account', { token: player.token, body: { leaderboards } })).json();
  await rank(player, run);
  assert.deepEqual(await choose(false), { ...player.account, leaderboards: false });
  await assertRefused(player, 'arrow-escape', formatReplay(run), '403 off-the-boards');
  assert.deepEqual(
    [
      await own('arrow-escape/week', player),
      (await look(`arrow-escape/all/${player.account.id}`)).statusCode,
    ],
    [undefined, 404],
  );
  await choose(true);
  await rank(player, run);
  assert.deepEqual((await own('arrow-escape/all', player))?.values, [3]);
});

test('a device is told to send everything again if the server has lost no more than its score', async () => {
  const player = await server.signUp();
  const sync = async (cursor?: string) =>
    (await server.call('POST /api/sync', { token: player.token, body: { cursor } })).json();
  const putBack = await server.copyData();
  await rank(player, solve(begin('arrow-escape', { mode: 'levels', level: 3 })));
  const { cursor } = await sync();
  assert.equal((await sync(cursor)).reset, undefined);
  await putBack();
  assert.equal((await sync(cursor)).reset, true);
});

test('bad requests are refused with their cause', async () => {
  const player = await server.signUp();
  const { token } = player;
  const unsolved = beginDaily('zig-zag', TODAY);
  unsolved.play(hintFor(unsolved).move);
  const replay = formatReplay(unsolved);
  await assertRefused(player, 'number-link', replay, '422 bad-replay', /of zig-zag/);
  await assertRefused(player, 'constructor', replay, '400 bad-request', /game/);
  await assertRefused(player, 'zig-zag', ' '.repeat(SUBMISSION_BYTES), '413 too-large');
  assert.equal((await server.call('POST /api/boards/zig-zag', { body: { replay } })).statusCode, 401);
  assert.equal(
    (await server.call('POST /api/boards/zig-zag', { token, body: { score: 9 } })).statusCode,
    400,
  );
  for (const path of ['month', 'daily?day=2027-02-30', 'all?rules=x'])
    assert.equal((await look(`zig-zag/${path}`)).statusCode, 400, path);
});

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { addDays, dailySetup, utcDay } from '../../../src/progress/days.ts';
import { type Payment, RECORD_FORMAT as FORMAT, type Result, runOf } from '../../../src/progress/records.ts';
import { PAY } from '../../../src/progress/stats/pay.ts';
import { PRICES, quote } from '../../../src/progress/stats/prices.ts';
import { paymentsDue } from '../../../src/progress/stats/summary.ts';
import { finish } from '../../support/all-games.ts';
import { summaryFrom, tallyOf } from './count.ts';
import { type BoardRun, manifestOf, manifests, NOW, play } from './play.ts';

const summaryOf = (runs: Result[], payments: Payment[] = []) => summaryFrom(manifests, { runs, payments });
const dueFor = (runs: Result[], payments: Payment[] = []) =>
  paymentsDue(tallyOf(manifests, { runs, payments }), summaryOf(runs, payments), 0);
const gameOf = (...runs: Result[][]) => summaryOf(runs.flat()).games[runs[0][0].game];
const rewardsOf = (...runs: Result[][]) => {
  const { stars, coins } = gameOf(...runs);
  return { stars, coins };
};
const NOTHING = { stars: 0, coins: 0 };

const hinted = (tag: string, setup: object) =>
  play(tag, setup, { bot: (run: BoardRun) => run.play('hint') && finish(run) });
const purchase = (coins: number, date = 0, board = ''): Payment => ({
  format: FORMAT,
  id: `a/${date}`,
  kind: 'purchase',
  board,
  coins,
  date,
});

describe('history', () => {
  const zigZag = manifestOf('zig-zag');

  it('keeps its days, stars and coins when the schedule, the rates and the names change', (t) => {
    const runs = [
      ...play('zig-zag', dailySetup(zigZag, '2027-01-04')),
      ...play('zig-zag', { mode: 'medium' }),
      ...play('number-nexus', { mode: 'endless' }),
    ];
    const payments = dueFor(runs);
    const { stars, earned, days, achievements } = summaryOf(runs, payments);
    const rates = { ...PAY };
    t.after(() => Object.assign(PAY, rates));
    Object.assign(PAY, { level: 1, daily: 1, milestone: 1, achievement: 1 });
    const changed = manifests.map((manifest) => ({
      ...manifest,
      modes: {},
      daily: { task: '', setup: () => ({ mode: 'expert', size: 12 }) },
      coinsPerStar: () => 0,
      milestones: [],
      achievements: manifest.achievements.map((goal) => ({ ...goal, name: 'Renamed', goal: 1e9 })),
    }));
    const later = summaryFrom(changed, { runs, payments });
    const held = (goals) => goals.filter((goal) => goal.earned).map(({ id }) => id);
    assert.deepEqual([later.stars, later.earned, later.days], [stars, earned, ['2027-01-04']]);
    assert.deepEqual([held(later.achievements), days], [held(achievements), later.days]);
    assert.ok(payments.length > 2);
  });

  it('counts a daily with a power-up for all but the leaderboard', () => {
    const setup = dailySetup(manifestOf('number-nexus'), '2027-01-04');
    const runs = play('number-nexus', setup, {
      bot: (run: BoardRun) => run.grant('freeze') && finish(run),
    });
    const { days, games } = summaryOf(runs);
    const { stars, modes } = games['number-nexus'];
    assert.deepEqual([days, stars, modes[0].leaders], [['2027-01-04'], 3, []]);
  });

  it('pays nothing for a daily whose date has begun nowhere', () => {
    const earnedFor = (ahead) =>
      summaryOf(play('zig-zag', dailySetup(zigZag, addDays(utcDay(NOW), ahead)))).stars;
    assert.deepEqual([0, 2, 60].map(earnedFor), [3, 0, 0]);
  });

  it('writes off coins that were spent twice, once, so that the next win shows in full', () => {
    const [first, second] = [1, 2].map((level) => play('zig-zag', { level }));
    const twice = [purchase(30), purchase(30, 1)];
    const payments = [...twice, ...dueFor(first, twice)];
    assert.deepEqual([summaryOf(first, payments).coins, dueFor(first, payments)], [0, []]);
    assert.equal(summaryOf([...first, ...second], payments).coins, 15);
  });
});

describe('stars and coins', () => {
  it('pay a replayed level only for an improvement, in any of its modes', () => {
    const first = hinted('arrow-escape', { level: 2 });
    const better = play('arrow-escape', { level: 2 });
    assert.deepEqual(rewardsOf(first), { stars: 2, coins: 10 });
    assert.deepEqual(rewardsOf(first, better), { stars: 3, coins: 15 });
    assert.deepEqual(rewardsOf(first, better, play('arrow-escape', { mode: 'relaxed', level: 2 })), {
      stars: 3,
      coins: 15,
    });
  });

  it('pay each milestone once, however often the run restarts', () => {
    const runs = ['a', 'b'].map((seed) => play('number-nexus', { mode: 'endless' }, { seed }));
    assert.equal(rewardsOf(runs[0]).coins, 10 + 20 + 30 + 40 + 50 + 60);
    assert.deepEqual(rewardsOf(...runs), rewardsOf(runs[0]));
  });

  it('pay each new free board, but a run that ended in two tabs once', () => {
    const [first, second] = ['a', 'b'].map((seed) => play('zig-zag', { mode: 'medium' }, { seed }));
    assert.deepEqual(rewardsOf(first, second), { stars: 3, coins: 12 });
    assert.deepEqual(rewardsOf(first, [{ ...first[0], id: `${runOf(first[0])}/other tab` }]), {
      stars: 3,
      coins: 6,
    });
  });

  it('pay nothing for own boards, chosen seeds, custom settings or tiny boards', () => {
    const puzzle = numberLink.format(numberLink.generate({ level: 1 }));
    const runs = [
      play('number-link', { puzzle }),
      play('bounce-ball', { level: 1, seed: 'mine' }),
      play('zig-zag', { mode: 'easy', size: 4, seed: 'daily-2027-01-03' }),
      play('number-nexus', { mode: 'moves' }, { settings: { bubbleCount: 12 } }),
    ];
    for (const run of runs) {
      assert.equal(run.at(-1)?.report.outcome, 'won');
      assert.deepEqual(rewardsOf(run), NOTHING);
      assert.deepEqual(
        gameOf(run).modes.map(({ played, leaders }) => [played, leaders]),
        [[1, []]],
      );
    }
    assert.equal(rewardsOf(play('zig-zag', { mode: 'easy', size: 4 })).coins, 0);
  });

  it('take purchases off, and never fall below nothing', () => {
    const results = play('zig-zag', { level: 1 });
    assert.equal(summaryOf(results, [purchase(10)]).coins, 15 + 20 - 10);
    assert.equal(summaryOf(results, [purchase(25), purchase(25, 1)]).coins, 0);
  });

  it('pass over records that are damaged or newer', () => {
    const [valid] = play('zig-zag', { level: 1 });
    assert.equal(summaryOf([{ ...valid, format: 9 }, null as never]).earned, 0);
    assert.equal(summaryOf([], [purchase(-5), purchase(Number.NaN), { ...purchase(5), format: 9 }]).spent, 0);
    const paths = [[], ['setup'], ['report']].flatMap((parent) =>
      [...Object.keys(parent[0] ? valid[parent[0]] : valid), 'seed', 'milestone'].map((key) => [
        ...parent,
        key,
      ]),
    );
    const property = fc.property(fc.constantFrom(...paths), fc.anything(), ([key, inner], junk) => {
      const damaged = { ...valid, [key]: inner ? { ...valid[key], [inner]: junk } : junk };
      const { stars, earned } = summaryOf([damaged]);
      assert.ok(
        Number.isInteger(earned) && stars <= 3 && (earned <= 35 || key === 'coins' || key === 'milestone'),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe('leaderboards', () => {
  it('put a board solved with a hint below any solved without', () => {
    const helped = hinted('zig-zag', { mode: 'easy', size: 8 });
    const alone = play('zig-zag', { mode: 'easy', size: 4 });
    const givenUp = play('zig-zag', { mode: 'easy' }, { bot: (run: BoardRun) => run.play('hint') });
    const [{ played, won, leaders, bests }] = gameOf(helped, alone, givenUp).modes;
    assert.deepEqual([played, won, leaders], [3, 2, [...alone, ...helped]]);
    const holders = Object.fromEntries(bests.map(({ key, result }) => [key, result.id]));
    assert.deepEqual([holders.score, holders.time], [helped[0].id, alone[0].id]);
  });

  it('keep the ten best runs, and the last thirty in order', () => {
    const runs = Array.from({ length: 32 }, (_, seed) =>
      play('number-nexus', { mode: 'moves' }, { seed: `${seed}` }),
    );
    const ends = runs.map((results) => results.at(-1)!);
    const [{ leaders, recent }] = gameOf(...runs).modes;
    assert.deepEqual(leaders, ends.toSorted((a, b) => b.report.score - a.report.score).slice(0, 10));
    assert.deepEqual(recent, ends.slice(2).toReversed());
  });

  it('show an endless run that goes on at its last milestone', () => {
    const open = play('number-nexus', { mode: 'endless' }).slice(0, -1);
    assert.deepEqual(gameOf(open).modes[0].leaders, [open.at(-1)]);
  });
});

describe('prices', () => {
  const request = { game: 'zig-zag', run: 'a', seed: 's', item: 'hint', setup: { mode: 'levels', level: 3 } };
  const first = quote(request, [], 0);
  const taken = summaryOf(
    [],
    [purchase(0, 100_000, first.board), purchase(PRICES.hint, 150_000, first.board)],
  ).freeHints;

  it('give a first hint free, and another each minute', () => {
    assert.equal(first.price, 0);
    assert.deepEqual(quote(request, taken, 159_000), { price: PRICES.hint, freeIn: 1, board: first.board });
    assert.equal(quote(request, taken, 160_000).price, 0);
    assert.equal(quote({ ...request, setup: { mode: 'levels', level: 4 } }, taken, 101_000).price, 0);
  });

  it('are not reset by a restart, nor locked by a clock put back', () => {
    assert.equal(quote({ ...request, run: 'b' }, taken, 101_000).price, PRICES.hint);
    assert.equal(quote(request, taken, 0).price, 0);
  });

  it('follow a random board through a restart, and start afresh on a new one', () => {
    const random = { ...request, setup: { mode: 'hard', size: 6 } };
    const free = [{ board: quote(random, [], 0).board, date: 0 }];
    assert.equal(quote({ ...random, run: 'b' }, free, 1000).price, PRICES.hint);
    assert.equal(quote({ ...random, run: 'b', seed: 'other' }, free, 1000).price, 0);
  });

  it('never give a power-up free', () => {
    assert.equal(quote({ ...request, item: 'freeze' }, [], 0).price, PRICES.powerUp);
  });
});

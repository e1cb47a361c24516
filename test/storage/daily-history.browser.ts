import { expect } from '@open-wc/testing';
import { Run } from '../../src/core/run.ts';
import { addDays, dailySetup } from '../../src/progress/days.ts';
import { countsAsDaily } from '../../src/progress/stats/daily-record.ts';
import { compareWithEarlier } from '../../src/progress/stats/daily-standing.ts';
import { streakOn } from '../../src/progress/streaks.ts';
import { DailyHistory } from '../../src/storage/daily-history.ts';
import { Saves } from '../../src/storage/saves.ts';
import { tally } from './tally.ts';

const TODAY = '2024-06-30';
const other = { ...tally, tag: 'another-game' };

describe('the history of dailies', () => {
  let saves, history;
  beforeEach(() => {
    const name = crypto.randomUUID();
    [saves, history] = [new Saves(name), new DailyHistory(name)];
  });

  function play(game, daysAgo, moves = [100], seconds = 0) {
    const setup = dailySetup(game, addDays(TODAY, -daysAgo));
    const run = Run.begin(game, crypto.randomUUID(), { setup, seed: setup.seed, options: { bonus: 0 } });
    run.advance(60 * seconds);
    for (const move of moves) run.play(move);
    return saves.save(run, [], true);
  }

  it('reads a streak whole, across games and a forgiven day, and stops soon after it', async () => {
    const done = [...Array(40).keys()].filter((ago) => ago !== 30);
    await Promise.all([...done, 300].map((ago) => play(ago % 2 ? other : tally, ago)));
    await play(tally, 30, [1]);
    const days = await history.daysOfStreak(TODAY, countsAsDaily);
    expect(streakOn(days, TODAY)).to.deep.equal({ length: 39, forgiven: [addDays(TODAY, -30)] });
    expect(days).to.have.length(39);
  });

  it('compares a run with the highest score of each earlier day of its own game', async () => {
    await Promise.all([
      play(tally, 2, [99, 21]),
      play(tally, 2),
      play(tally, 1),
      play(tally, 0),
      play(other, 1),
    ]);
    const earlier = await history.finishedBefore(tally.tag, TODAY, countsAsDaily);
    expect(compareWithEarlier(tally, { score: 121 }, earlier)).to.deep.equal({
      earlier: [120, 100],
      figure: 121,
      average: 110,
      isBest: true,
    });
  });

  it('compares a time with the first solve of each day', async () => {
    await Promise.all([play(tally, 1, [100], 30), play(tally, 1, [100], 6)]);
    const tries = await history.finishedBefore(tally.tag, TODAY, countsAsDaily);
    const slowFirst = tries.map((each) => Object.assign(each, { date: -each.report.time }));
    const timed = { daily: { timed: true } };
    expect(compareWithEarlier(timed, { time: 20 }, slowFirst)).to.include({ average: 30, isBest: true });
    expect(compareWithEarlier(timed, { time: 20, assists: 1 }, slowFirst).isBest).to.equal(false);
  });
});

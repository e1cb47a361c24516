// The `history-1` fixtures are one player's three days, dailies included, as version 1 stored and summed them.
import assert from 'node:assert/strict';
import { runReplay } from '../../src/core/replay.ts';
import type { Archive } from '../../src/progress/archive.ts';
import { groupBy } from '../../src/progress/collections.ts';
import { blocksIn, chainTo } from '../../src/progress/copies.ts';
import { resumeScope, runOf } from '../../src/progress/records.ts';
import { replaySoFar, unpackReplay } from '../../src/progress/replays.ts';
import { countsAsDaily, dailyRecordOf } from '../../src/progress/stats/daily-record.ts';
import type { Summary } from '../../src/progress/stats/types.ts';
import { ALL_GAMES, gameOf } from '../support/all-games.ts';
import { fixture } from '../support/fixtures.ts';
import { summaryFrom } from './stats/count.ts';

export const manifests = ALL_GAMES.map(({ manifest }) => manifest);
export const { dailies, lastModes, runs: RUNS, ...SUMMARY } = JSON.parse(fixture('history-1.summary.json'));

const mapped = (entries, change) => Object.fromEntries(entries.map(change));
const scores = (results) => results.map(({ report }) => report.score);

export const figuresOf = ({ stars, coins, earned, spent, days, achievements, games }: Summary) => ({
  stars,
  coins,
  earned,
  spent,
  days,
  achievements: mapped(
    achievements.filter(({ id }) => id in SUMMARY.achievements),
    ({ id, progress }) => [id, progress],
  ),
  games: mapped(Object.entries(games), ([tag, { manifest: _manifest, modes, ...totals }]) => [
    tag,
    {
      ...totals,
      modes: modes.map(({ mode, played, won, leaders, bests, recent }) => {
        const lists = {
          leaders: scores(leaders),
          bests: bests.map(({ value }) => value),
          recent: scores(recent).toReversed(),
        };
        return { mode, played, won, ...lists };
      }),
    },
  ]),
});

export function assertIsHistory(archive: Archive): void {
  assert.deepEqual(figuresOf(summaryFrom(manifests, archive)), SUMMARY);

  const days = [
    ...groupBy(
      archive.runs.filter(({ day }) => day),
      ({ game, day }) => `${game} ${day}`,
    ),
  ];
  const records = days.flatMap(([name, results]) => {
    const record = dailyRecordOf(results.filter(countsAsDaily));
    return record ? [[name, [record.done, record.tries, record.best.report.score]]] : [];
  });
  assert.deepEqual(Object.fromEntries(records), dailies);

  const replays = [
    ...archive.runs
      .filter(({ interim }) => !interim)
      .map((result) => [runOf(result), unpackReplay(result), false]),
    ...archive.saves.map((save) => [save.id, replaySoFar(save, chainTo(save.base, blocksIn(archive))), true]),
  ];
  const watched = mapped(replays, ([run, replay, open]) => {
    const { game, data, state } = runReplay(gameOf(replay.game).definition, JSON.stringify(replay));
    return [run, { game: game.tag, score: game.rules.standing(state).score, entries: data.log.length, open }];
  });
  assert.deepEqual(watched, RUNS);

  const modeOf = (tag) =>
    archive.settings.find(({ scope, key }) => scope === resumeScope(tag) && key === 'mode')?.value;
  assert.deepEqual(
    mapped(manifests, ({ tag }) => [tag, modeOf(tag)]),
    lastModes,
  );
  assert.deepEqual(
    archive.levels.map(({ content }) => content.name),
    ['Château'],
  );
}

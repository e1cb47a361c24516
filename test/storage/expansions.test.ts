// An expansion's levels are its own, in every reader of results.
import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PAY } from '../../src/progress/stats/pay.ts';
import { exportBackup, importBackup } from '../../src/storage/backups.ts';
import { databaseNamed } from '../../src/storage/database.ts';
import { Saves } from '../../src/storage/saves.ts';
import { Totals } from '../../src/storage/totals.ts';
import { manifests } from '../progress/stats/play.ts';
import { ALL_EXPANSIONS, begin, finish, nameOf, rulesOf } from '../support/all-games.ts';

const ignore = (): void => {};

for (const subject of ALL_EXPANSIONS) {
  const { tag, definition } = subject;
  const mode = subject.mode!;

  test(`${nameOf(subject)} keeps its level, stars, coins, best and open run through a backup`, async () => {
    const [won, open] = [finish(begin(tag, { mode, level: 1 })), begin(tag, { mode, level: 2 })];
    open.data.id = 'open';
    open.advance(30);
    const { stars, score } = won.report();
    for (const run of [won, open]) await new Saves(`${mode} before`).save(run, [], run === won);
    const backup = await exportBackup(databaseNamed(`${mode} before`), ignore);
    await importBackup(databaseNamed(mode), backup, { onProgress: ignore, onMerged: ignore });

    const saves = new Saves(mode);
    const game = (await Totals.open(databaseNamed(mode), manifests)).tally.games.get(tag)!;
    assert.deepEqual([game.levels, game.stars], [1, stars]);
    assert.ok(stars > 0 && game.coins >= stars * PAY.level);
    assert.deepEqual([...game.modes.keys()], [mode]);
    const [leader] = game.modes.get(mode)!.leaders;
    assert.deepEqual([leader.rules, leader.report.score], [rulesOf(subject).version, score]);
    assert.equal(await saves.best(tag, won.setup), score);
    assert.deepEqual(await saves.starsByLevel(definition, 1, 9, mode), new Map([[1, stars]]));
    assert.deepEqual(await saves.starsByLevel(definition, 1, 9), new Map());
    assert.deepEqual(await saves.placeToResume(definition), open.setup);
    const { runs } = await saves.openRuns(definition, open.setup);
    assert.deepEqual(runs[0].state, JSON.parse(JSON.stringify(open.state)));
  });
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { manifest as numberLink } from '../../src/games/number-link/manifest.ts';
import { manifest as numberNexus } from '../../src/games/number-nexus/manifest.ts';
import { archiveOf, fullArchive, isNewer, keyOf, TABLE_NAMES } from '../../src/progress/archive.ts';
import { blocksIn, chainTo } from '../../src/progress/copies.ts';
import { mergeArchives as merge, mergePair, recordsNotIn } from '../../src/progress/merge.ts';
import { runOf, withoutReplay } from '../../src/progress/records.ts';
import { replaySoFar, unpackReplay } from '../../src/progress/replays.ts';
import { currentLevels, revise } from '../../src/progress/revisions.ts';
import { undeleteAll, undeleteUnseen } from '../../src/progress/undelete.ts';
import {
  anyArchive,
  erased,
  erasing,
  erasingArchive,
  imported,
  LEVELS,
  plainArchive,
  played,
  sorted,
  veteran,
} from './archives.ts';
import { summaryFrom } from './stats/count.ts';

const ENDLESS = { game: 'number-nexus', setup: { mode: 'endless' } };

const forThree = (archive, check) =>
  fc.assert(
    fc.property(archive, archive, archive, (a, b, c) => void check(a, b, c)),
    { seed: 1, numRuns: 80 },
  );
const same = (a, b) => assert.deepEqual(sorted(a), sorted(b));
const summaryOf = (archive) => summaryFrom([numberNexus, numberLink], archive);
const worthOf = (archive) => {
  const { stars, earned, spent, achievements, games } = summaryOf(archive);
  return { stars, earned, spent, achievements, played: Object.values(games).map(({ played }) => played) };
};
const texts = ({ levels }) => currentLevels(levels).map(({ content }) => content.text);
const spelt = (run, { log }) => `${run}:${log.map(([, , move]) => move).join('')}`;
/** A saved game may have lost its log to a deletion, and its device alone can bring that back. */
const logsOf = (archive) => [
  ...archive.runs.filter(({ replay }) => replay).map((result) => spelt(runOf(result), unpackReplay(result))),
  ...archive.saves.flatMap((save) => {
    const ofRun = {
      blocks: archive.blocks.filter(({ run }) => run === save.id),
      runs: archive.runs.filter((result) => runOf(result) === save.id),
    };
    const blocks = chainTo(save.base, blocksIn(ofRun));
    return blocks ? spelt(save.id, replaySoFar(save, blocks)) : [];
  }),
];

function assertHoldsAll(merged, copy) {
  const [now, before] = [summaryOf(merged), summaryOf(copy)];
  for (const key of ['stars', 'earned', 'spent']) assert.ok(now[key] >= before[key], key);
  for (const [i, { id, progress }] of before.achievements.entries()) {
    assert.ok(now.achievements[i].progress >= progress, id);
  }
  const kept = logsOf(merged);
  for (const log of logsOf(copy))
    assert.ok(
      kept.some((other) => other.startsWith(log)),
      log,
    );
}

test('the merge is commutative, associative and idempotent', () => {
  forThree(anyArchive, (a, b, c) => {
    same(merge(a, b), merge(b, a));
    same(merge(merge(a, b), c), merge(a, merge(b, c)));
    same(merge(a, structuredClone(a)), a);
  });
});

test('sending only what changed, one record at a time and replays last, gives the same as sending all', () => {
  forThree(anyArchive, (synced, since, server) => {
    const device = merge(synced, since);
    const changes = recordsNotIn(device, synced);
    const bare = { ...changes, runs: changes.runs.map(withoutReplay) };
    const records = TABLE_NAMES.flatMap((table) => bare[table].map((row) => ({ [table]: [row] })));
    const received = [...records, { runs: changes.runs }].reduce(
      (all, record) => merge(all, record),
      merge(server, synced),
    );
    same(received, merge(server, device));
  });
});

test('it loses no star, achievement, run or earned coin', () => {
  forThree(plainArchive, (a, b, c) => [a, b, c].map((copy) => assertHoldsAll(merge(a, b, c), copy)));
});

test('progress that two devices share is paid for once, whatever their clocks say', () => {
  forThree(plainArchive, (shared, a, b) => {
    const runs = shared.runs.map((result) => ({ ...result, date: result.date + 1e9 }));
    const both = merge(merge(shared, a), merge({ ...shared, runs }, b));
    assert.deepEqual(worthOf(both), worthOf(merge(shared, a, b)));
  });
});

test('a sync brings back no erased run and no deleted level', () => {
  forThree(erasingArchive, (a, b, c) => {
    const { saves, blocks, runs, payments } = merge(a, erased(a));
    assert.deepEqual([...saves, ...blocks, ...runs, ...payments], []);
    const levels = texts(merge(merge(a, { levels: [LEVELS.deleted] }), b, c));
    assert.ok(levels.every((text) => text === 'diverged'));
  });
});

test('erasing spares what another device has played unseen, even in a run that it had seen', () => {
  assert.deepEqual(merge(erased(veteran(2)), veteran(3)).runs.map(runOf), ['run2']);
  const [begun, won] = ['open', 'won'].map((end) =>
    played('run', ENDLESS, { moves: end === 'won' ? '994' : '99', end }),
  );
  assert.deepEqual(logsOf(merge(erased(begun), begun, won)), logsOf(won));

  const further = played('run', ENDLESS, { moves: '999', end: 'open' });
  const news = fullArchive(erasing(begun));
  const device = merge(further, news, undeleteUnseen(further, news));
  assert.deepEqual(logsOf(merge(erased(begun), device)), logsOf(further));
});

test('erasing a closed run takes the milestones and saved games that a device still has of it', () => {
  const [stale, closed] = ['open', 'won'].map((end) => played('run', ENDLESS, { moves: '993', end }));
  same({ ...merge(stale, erasing(closed)), deletions: [] }, merge());
});

test('a device that joins an account loses nothing to the deletions that it finds there', () => {
  forThree(plainArchive, (own, other) => {
    const account = erased(merge(own, other, { levels: [LEVELS.deleted] }));
    const joined = merge(own, account, undeleteAll(own, account));
    assertHoldsAll(merge(joined, account), own);
    assert.ok(texts(joined).length >= texts(own).length);
  });
});

test('an import brings erased progress back, once, and a sync then keeps it', () => {
  forThree(plainArchive, (backup) => {
    const restored = imported(erased(backup), backup);
    const again = imported(erased(restored), backup);
    const elsewhere = imported(backup, again);
    for (const archive of [restored, again, elsewhere, merge(backup, restored, again, elsewhere)]) {
      assert.deepEqual(worthOf(archive), worthOf(backup));
      assert.deepEqual(logsOf(archive).map(String).toSorted(), logsOf(backup).map(String).toSorted());
    }
  });
});

test('an import takes nothing from either side, and a second one adds nothing', () => {
  forThree(erasingArchive, (stored, backup) => {
    const restored = imported(stored, backup);
    assertHoldsAll(restored, stored);
    assertHoldsAll(restored, backup);
    assert.ok(texts(restored).length >= Math.max(texts(stored).length, texts(backup).length));
    same(imported(restored, backup), restored);
  });
});

test('an import brings a deleted level back, as often as it is deleted', () => {
  const backup = merge({ levels: [LEVELS.second] });
  let stored = backup;
  for (const sitting of ['x', 'y', 'z']) {
    const [level] = currentLevels(stored.levels);
    const deleted = merge(stored, { levels: [revise(level, sitting, { game: level.game, order: 2 })] });
    stored = merge(imported(deleted, backup), deleted, backup);
    assert.deepEqual([texts(deleted), texts(stored)], [[], ['second']]);
  }
});

test('records of a newer version pass through untouched', () => {
  forThree(anyArchive, (a, b) => {
    const merged = merge(
      archiveOf((table) => b[table].filter((row) => !isNewer(table, row))),
      a,
    );
    for (const table of TABLE_NAMES) {
      const rows: readonly unknown[] = merged[table];
      for (const row of a[table]) assert.ok(!isNewer(table, row) || rows.includes(row), keyOf(table, row));
    }
  });
});

test('a join prefers the newer version, the higher counter, the finished copy and the sound log, in any order of fields', () => {
  const [result] = veteran(1).runs;
  const [block] = played('run', ENDLESS, { moves: '99', end: 'open' }).blocks;
  const theme = { scope: 'arcade', key: 'theme', value: 'dark', counter: 10 };
  const givenUp = { ...result, date: 99, report: { ...result.report, outcome: undefined } };
  for (const [table, better, worse] of [
    ['settings', theme, { ...theme, value: 'wooden', counter: 9 }],
    ['settings', theme, { value: 'auto', key: 'theme', scope: 'arcade', counter: 10 }],
    ['runs', { format: 9, id: result.id }, result],
    ['runs', result, givenUp],
    ['runs', result, withoutReplay(result)],
    ['runs', result, { ...result, replay: `${result.replay}z` }],
    ['runs', result, { ...result, report: null }],
    ['blocks', block, { ...block, data: 'z' }],
  ]) {
    assert.deepEqual([mergePair(table, better, worse), mergePair(table, worse, better)], [better, better]);
  }
});

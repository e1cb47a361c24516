import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { career as numberLink } from '../../src/games/number-link/career.ts';
import { career as numberNexus } from '../../src/games/number-nexus/career.ts';
import { archiveOf, isNewer, keyOf, TABLE_NAMES } from '../../src/progress/archive.ts';
import { summarise } from '../../src/progress/career/summary.ts';
import { eraseProgress, restore } from '../../src/progress/erasing.ts';
import { mergeCopies } from '../../src/progress/merge.ts';
import { join, mergeArchives as merge, without } from '../../src/progress/reconcile.ts';
import { currentLevels, revise } from '../../src/progress/revisions.ts';
import { anyArchive, erasingArchive, LEVELS, plainArchive, sorted, veteran } from './archives.ts';

const forThree = (archive, check) =>
  fc.assert(
    fc.property(archive, archive, archive, (a, b, c) => void check(a, b, c)),
    { seed: 1, numRuns: 150 },
  );
const same = (a, b) => assert.deepEqual(sorted(a), sorted(b));
const summaryOf = (archive) => summarise([numberNexus, numberLink], archive);
const worthOf = (archive) => {
  const { stars, earned, spent, achievements, games } = summaryOf(archive);
  return { stars, earned, spent, achievements, played: Object.values(games).map(({ played }) => played) };
};
const texts = ({ levels }) => currentLevels(levels).map(({ content }) => content.text);
const logsOf = ({ heads, links }) =>
  heads.map((head) => {
    const [branch] = mergeCopies(
      [head],
      links.filter(({ run }) => run === head.id),
    );
    return [head.id.split('~')[0], ...branch.links.map(({ digest }) => digest)].join();
  });

function assertHoldsAll(merged, copy) {
  const [now, before] = [summaryOf(merged), summaryOf(copy)];
  for (const key of ['stars', 'earned', 'spent']) assert.ok(now[key] >= before[key], key);
  for (const [i, { id, progress }] of before.achievements.entries()) {
    assert.ok(now.achievements[i].progress >= progress, id);
  }
  for (const log of logsOf(copy)) assert.ok(logsOf(merged).some((kept) => kept.startsWith(log)));
}

test('the merge is commutative, associative and idempotent', () => {
  forThree(anyArchive, (a, b, c) => {
    same(merge(a, b), merge(b, a));
    same(merge(merge(a, b), c), merge(a, merge(b, c)));
    same(merge(a, structuredClone(a)), a);
  });
});

test('sending only what changed, one record at a time, gives the same as sending all', () => {
  forThree(anyArchive, (synced, since, server) => {
    const device = merge(synced, since);
    const changes = without(device, synced);
    const records = TABLE_NAMES.flatMap((table) => changes[table].map((row) => ({ [table]: [row] })));
    const received = records.reduce((all, record) => merge(all, record), merge(server, synced));
    same(received, merge(server, device));
  });
});

test('it loses no star, achievement, run or earned coin', () => {
  forThree(plainArchive, (a, b, c) => [a, b, c].map((copy) => assertHoldsAll(merge(a, b, c), copy)));
});

test('progress that two devices share is paid for once, whatever their clocks say', () => {
  forThree(plainArchive, (shared, a, b) => {
    const results = shared.results.map((result) => ({ ...result, date: result.date + 1e9 }));
    const both = merge(merge(shared, a), merge({ ...shared, results }, b));
    assert.deepEqual(worthOf(both), worthOf(merge(shared, a, b)));
  });
});

test('a sync brings back no erased run and no deleted level', () => {
  forThree(erasingArchive, (a, b, c) => {
    const { heads, links, results, purchases } = merge(a, eraseProgress(a));
    assert.deepEqual([...heads, ...links, ...results, ...purchases], []);
    const levels = texts(merge(merge(a, { levels: [LEVELS.deleted] }), b, c));
    assert.ok(levels.every((text) => text === 'diverged'));
  });
});

test('erasing spares what another device has played unseen', () => {
  assert.equal(merge(eraseProgress(veteran(2)), veteran(3)).results[0].run, 'run2');
});

test('an import brings erased progress back, once, and a sync then keeps it', () => {
  forThree(erasingArchive, (backup) => {
    const restored = restore(eraseProgress(backup), backup);
    const again = restore(eraseProgress(restored), backup);
    const elsewhere = restore(backup, again);
    for (const archive of [restored, again, elsewhere, merge(backup, restored, again, elsewhere)]) {
      assert.deepEqual(worthOf(archive), worthOf(backup));
      assert.deepEqual(logsOf(archive).toSorted(), logsOf(backup).toSorted());
    }
  });
});

test('an import takes nothing from either side, and a second one adds nothing', () => {
  forThree(erasingArchive, (stored, backup) => {
    const restored = restore(stored, backup);
    assertHoldsAll(restored, stored);
    assertHoldsAll(restored, backup);
    assert.ok(texts(restored).length >= Math.max(texts(stored).length, texts(backup).length));
    same(restore(restored, backup), restored);
  });
});

test('an import brings a deleted level back, as often as it is deleted', () => {
  const backup = merge({ levels: [LEVELS.second] });
  let stored = backup;
  for (const sitting of ['x', 'y', 'z']) {
    const [level] = currentLevels(stored.levels);
    const deleted = merge(stored, { levels: [revise(level, sitting, { game: level.game, order: 2 })] });
    stored = merge(restore(deleted, backup), deleted, backup);
    assert.deepEqual([texts(deleted), texts(stored)], [[], ['second']]);
  }
});

test('records of a newer version pass through untouched', () => {
  forThree(anyArchive, (a, b) => {
    const spared = { ...a, erasures: [] };
    const ours = archiveOf((table) => (table === 'erasures' ? [] : b[table].filter((row) => !isNewer(row))));
    const merged = merge(ours, spared);
    for (const table of TABLE_NAMES) {
      const rows: readonly unknown[] = merged[table];
      for (const row of a[table]) assert.ok(!isNewer(row) || rows.includes(row), keyOf(table, row));
    }
  });
});

test('a join prefers the higher counter, the finished copy and the sound link, in any order of fields', () => {
  const { results, links } = veteran(1);
  const theme = { scope: 'arcade', key: 'theme', value: 'dark', counter: 10 };
  const givenUp = { ...results[0], date: 99, report: { ...results[0].report, outcome: undefined } };
  for (const [table, better, worse] of [
    ['settings', theme, { ...theme, value: 'wooden', counter: 9 }],
    ['settings', theme, { value: 'auto', key: 'theme', scope: 'arcade', counter: 10 }],
    ['results', results[0], givenUp],
    ['results', results[0], { ...results[0], report: null }],
    ['links', links[0], { ...links[0], entry: [0, 'input', 9] }],
  ]) {
    assert.deepEqual([join(table, better, worse), join(table, worse, better)], [better, better]);
  }
});

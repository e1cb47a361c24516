import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { resumeSnapshot } from '../../src/core/snapshot.ts';
import { definition as numberNexus } from '../../src/games/number-nexus/rules/definition.ts';
import { readBackup } from '../../src/progress/backup/read.ts';
import { readLog } from '../../src/progress/log.ts';
import { withoutReplay } from '../../src/progress/records.ts';
import { replaySoFar } from '../../src/progress/replays.ts';
import { currentLevels } from '../../src/progress/revisions.ts';
import { fixture } from '../support/fixtures.ts';
import { anyArchive, sorted, veteran } from './archives.ts';
import { backupText, recordsIn as read } from './files.ts';
import { assertIsHistory } from './history.ts';

const old = fixture('history-1.backup.json');
const text = fixture('history-2.backup.json');
const changed = (fields, from = text) => JSON.stringify({ ...JSON.parse(from), ...fields });

test('a backup of version 1 resumes its game, and keeps its level', async () => {
  const { saves, levels } = await read(fixture('backup-1.json'));
  const save = saves.find(({ id }) => id === 'going-on');
  assert.equal(resumeSnapshot(numberNexus, { ...save, ...replaySoFar(save, []) }).report().score, 4080);
  assert.equal(currentLevels(levels)[0].content.name, 'Lookout');
});

for (const [index, file] of [old, text].entries()) {
  test(`a backup of version ${index + 1} gives the summary that version 1 did, and replays that play`, async () =>
    assertIsHistory(await read(file)));

  test(`a backup of version ${index + 1} reads the same after an editor has saved, sorted or reversed it`, async () => {
    const indented = JSON.stringify(JSON.parse(file), null, '\t').replaceAll('\n', '\r\n');
    const fields = Object.entries(JSON.parse(file)).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.toReversed() : value,
    ]);
    const expected = sorted(await read(file));
    assert.deepEqual(sorted(await read(`\uFEFF\r\n${indented}\r\n\r\n`)), expected);
    assert.deepEqual(sorted(await read(JSON.stringify(Object.fromEntries(fields.toReversed())))), expected);
  });

  test(`a backup of version ${index + 1} that was saved as Latin-1 is refused`, () =>
    assert.rejects(read(Buffer.from(file, 'latin1')), /not saved as UTF-8/));
}

test('what is exported reads back the same, records of a newer version too, and no deletion', () =>
  fc.assert(
    fc.asyncProperty(anyArchive, async (archive) => {
      const levels = archive.levels.filter(({ format, content }) => content || format > 1);
      assert.deepEqual(
        sorted(await read(await backupText(archive))),
        sorted({ ...archive, levels, deletions: [] }),
      );
    }),
    { seed: 1, numRuns: 30 },
  ));

test('damage in storage does not spoil the export, and a result outlives its damaged replay', async () => {
  const [sound, other] = veteran(2).runs;
  const runs = [sound, { ...other, replay: 'x.y.z' }, { ...sound, id: 'damaged', report: null }];
  assert.deepEqual((await read(await backupText({ runs }))).runs, [sound, withoutReplay(other)]);
});

test('a long backup comes in batches, with progress, and none before all of it is checked', async () => {
  const file = await backupText(veteran(2000));
  const [sizes, shares] = [[], []];
  const readAll = async (content) => {
    for await (const { runs } of readBackup(new Blob([content]), (share) => shares.push(share)))
      sizes.push(runs?.length ?? 0);
  };
  await assert.rejects(readAll(file.slice(0, -9)), /cut short/);
  assert.deepEqual(sizes, []);
  shares.length = 0;
  await readAll(file);
  assert.ok(Math.max(...sizes) < 1000 && shares.length > 3);
  assert.deepEqual([shares, shares.at(-1)], [shares.toSorted((a, b) => a - b), 1]);
});

const { runs, saves, blocks } = JSON.parse(text);
const [first, second] = runs.filter(({ replay }) => replay);
const EDITED = /moves of a run in it have been changed/;

for (const [what, content, cause] of [
  ['an empty file', ' \n', /is empty/],
  ['prose', 'Dear diary', /not a Pocket Arcade backup/],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]), /not a Pocket Arcade backup/],
  ['a replay', fixture('zig-zag.replay-1.json'), /not a Pocket Arcade backup/],
  ['a list of backups', `[${text}]`, /not a Pocket Arcade backup/],
  ['UTF-16', Buffer.from(text, 'utf16le'), /saved as UTF-8/],
  ['UTF-16 with its mark', Buffer.from(`\uFEFF${text}`, 'utf16le'), /saved as UTF-8/],
  ['a file cut short', text.slice(0, -40), /cut short/],
  ['a missing table', changed({ blocks: undefined }), /list of blocks is missing/],
  ['a record that is null', changed({ saves: [null] }), /record 1 of its saves cannot be read/],
  ['a newer record with no key', changed({ runs: [{ format: 9 }] }), /record 1 of its runs has a bad “id”/],
  ['a price below nothing', old.replace('"price":10', '"price":-10'), /of its purchases has a bad “price”/],
  ['a record nested 100,000 deep', text.replace('"runs":[', `"runs":[${'['.repeat(100_000)}`), /64 levels/],
  ['a newer version', changed({ format: 3, runs: [1] }), /newer version/],
  ['an edited move of version 1', old.replace('"input",-1]', '"input",1]'), EDITED],
  [
    'an edited replay',
    changed({ runs: [{ ...first, replay: first.replay.replace(/.{8}$/, 'AAAAAAAA') }] }),
    EDITED,
  ],
  ['the replay of another run', changed({ runs: [{ ...first, replay: second.replay }] }), EDITED],
  ['an edited saved game', changed({ saves: [{ ...saves[0], tail: `${saves[0].tail}1 1\n` }] }), EDITED],
  ['an edited block', changed({ blocks: [{ ...blocks[0], data: 'AwA=' }] }), EDITED],
] as const) {
  test(`${what} is refused, with its cause`, () => assert.rejects(read(content), cause));
}

test('an oversized file is refused unread', () =>
  assert.rejects(
    readBackup({ size: 500_000_001 } as Blob, () => {}).next(),
    /has 501 MB, and a backup has at most 500 MB/,
  ));

test('a stored log of millions of lists or lines is refused before it is parsed', (t) => {
  const { mock } = t.mock.method(JSON, 'parse');
  assert.throws(
    () => readLog([], `0 ${'['.repeat(40)}0${']'.repeat(40)}\n`.repeat(80_000)),
    /more than any game/,
  );
  assert.throws(() => readLog([], '0 0\n'.repeat(1_000_001)), /too long/);
  assert.equal(mock.callCount(), 0);
});

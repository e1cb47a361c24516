import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { numberNexus } from '../../src/games/number-nexus/definition.ts';
import { resumeSnapshot } from '../../src/core/snapshot.ts';
import { readBackup, writeBackup } from '../../src/progress/backup.ts';
import { mergeCopies } from '../../src/progress/merge.ts';
import { currentLevels } from '../../src/progress/revisions.ts';
import { anyArchive, veteran } from './archives.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const text = fixture('backup-1.json');
const read = (content) => readBackup(new Blob([content]));
const changed = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });

test('a backup of version 1 opens whole', async () => {
  const archive = await read(text);
  assert.deepEqual(archive, JSON.parse(fixture('database-1.json')));
  const [{ head, links }] = mergeCopies(
    archive.heads.filter(({ id }) => id === 'going-on'),
    archive.links.filter(({ run }) => run === 'going-on'),
  );
  const run = resumeSnapshot(numberNexus, { ...head, log: links.map(({ entry }) => entry) });
  assert.equal(run.report().score, 4080);
  assert.equal(currentLevels(archive.levels)[0].content.name, 'Lookout');
});

test('what is exported reads back the same, records of a newer version too', () =>
  fc.assert(
    fc.asyncProperty(anyArchive, async (archive) =>
      assert.deepEqual(await read(writeBackup(archive)), archive),
    ),
    { seed: 1, numRuns: 50 },
  ));

test('a damaged record in storage does not spoil the export', async () => {
  const archive = veteran(2);
  const results = [...archive.results, { ...archive.results[0], id: 'damaged', report: null }];
  assert.deepEqual(await read(writeBackup({ ...archive, results })), archive);
});

test('a backup reads the same after an editor has saved it', async () => {
  const indented = JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n');
  assert.deepEqual(await read(`\uFEFF\r\n${indented}\r\n\r\n`), await read(text));
});

for (const [what, content, cause] of [
  ['an empty file', ' \n', /is empty/],
  ['prose', 'Dear diary', /not a Pocket Arcade backup/],
  ['a replay', fixture('zig-zag.replay-1.json'), /not a Pocket Arcade backup/],
  ['a list of backups', `[${text}]`, /not a Pocket Arcade backup/],
  ['UTF-16', Buffer.from(text, 'utf16le'), /saved as UTF-8/],
  ['a file cut short', text.slice(0, -40), /damaged \(it is not complete JSON/],
  ['a missing table', changed({ links: undefined }), /damaged \(links/],
  ['a record that is null', changed({ heads: [null] }), /damaged \(heads\.0/],
  ['a newer record with no key', changed({ results: [{ format: 2 }] }), /damaged \(results\.0\.id/],
  ['a price below nothing', text.replace('"price":10', '"price":-10'), /damaged \(purchases\.0\.price/],
  ['a newer version', changed({ format: 2, links: 'packed' }), /newer version/],
] as const) {
  test(`${what} is refused, with its cause`, () => assert.rejects(read(content), cause));
}

test('an oversized file is refused unread', () =>
  assert.rejects(readBackup({ size: 200_000_001 } as Blob), /has 201 MB, and a backup has at most 200 MB/));

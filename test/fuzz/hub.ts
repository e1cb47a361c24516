import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { manifests } from '../../src/games/index.ts';
import { serverAddress } from '../../src/hub/cloud/address.ts';
import { parseRoute } from '../../src/hub/route.ts';
import { packReplay, unpackReplay } from '../../src/hub/sharing/replay-link.ts';
import { openReplayFile } from '../../src/hub/sharing/replay-file.ts';
import { mergeArchives } from '../../src/progress/merge.ts';
import { currentLevels } from '../../src/progress/revisions.ts';
import { hashOfCode } from '../../src/server/accounts/secrets.ts';
import { erased, imported, sorted } from '../progress/archives.ts';
import { summaryFrom } from '../progress/stats/count.ts';
import { backupText, recordsIn } from '../progress/files.ts';
import { fixture } from '../support/fixtures.ts';
import { fuzz } from './fuzz.ts';
import { damagedJson, damagedText } from './mutations.ts';

const stored = await recordsIn(fixture('backup-1.json'));

for (const [version, backup] of [fixture('backup-1.json'), await backupText(stored)].entries()) {
  fuzz(`backups of version ${version + 1}`, {
    inputs: damagedJson(backup),
    runs: 100,
    read: recordsIn,
    async use(archive) {
      const again = await recordsIn(await backupText(archive));
      assert.equal(JSON.stringify(sorted(again)), JSON.stringify(sorted(mergeArchives(archive))));
      const merged = imported(stored, archive);
      currentLevels(merged.levels);
      assert.ok(Number.isFinite(summaryFrom(manifests, merged).coins));
      imported(erased(merged), archive);
    },
  });
}

const code = parseRoute(fixture('link-1.txt').trim()).query.get('run')!;
const replay = await unpackReplay(code);
const packed = (text: string, data = deflateSync(text).toString('base64url')) => `1.${data.length}.${data}`;

fuzz('share links', {
  inputs: fc.oneof(
    { arbitrary: damagedText(code), weight: 5 },
    damagedText(replay).map((text) => packed(text)),
  ),
  runs: 80,
  read: unpackReplay,
  async use(text, input) {
    if (input.startsWith(code.slice(0, 40)) && input.includes(code.slice(-9))) assert.equal(text, replay);
    assert.equal(await unpackReplay((await packReplay(text))!), text.replace(/^\ufeff/, ''));
  },
});

fuzz('replay files', {
  inputs: damagedJson(replay),
  runs: 40,
  read: (text) => openReplayFile(new Blob([text])),
  use: (tag) => assert.equal(typeof tag, 'string'),
});

fuzz('server addresses', {
  inputs: damagedText('https://arcade.example/play/index.html', 'localhost:4173'),
  runs: 100,
  read: (typed) => serverAddress(typed, 'https:'),
  use: (address) => assert.equal(serverAddress(address, 'https:'), address),
});

test('a damaged recovery code stands for the real one only if its letters and digits are the same', () => {
  const real = '7K3M-9QXA-B2CD-EF45-GH6J-8NPR';
  const essence = (typed: string) =>
    typed
      .normalize('NFKC')
      .toUpperCase()
      .match(/[\p{L}\p{N}]/gu)
      ?.join('');
  const property = fc.property(damagedText(real, real.toLowerCase()), (typed) => {
    assert.equal(hashOfCode(typed) === hashOfCode(real), essence(typed) === essence(real));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

// The built program, beside a running server on the same data.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { DIST, ROOT } from '../../scripts/project.ts';
import { formatReplay } from '../../src/core/formats.ts';
import { COMMANDS } from '../../src/server/commands.ts';
import { startServer } from './harness.ts';
import { begin, solve } from './runs.ts';
import { setting } from './store/fixture.ts';

const { call, signUp, data, stop } = await startServer();
after(stop);
const inFolder = (name: string) => join(dirname(data.options.dataFile), name);

const runWith = async (env: object, ...words: string[]) =>
  (
    await promisify(execFile)(process.execPath, [join(DIST, 'server/main.js'), ...words], { env: { ...env } })
  ).stdout.trim();
const run = (...words: string[]) => runWith(data.env, ...words);
const fails = (running: Promise<string>, stderr: RegExp) => assert.rejects(running, { code: 1, stderr });
const outcome = (response) => `${response.statusCode} ${response.json().code}`;

let pace = 60;
const win = (tag: string, level = 1) => ({
  tag,
  replay: formatReplay(solve(begin(tag, { mode: 'levels', level }), { pace: pace++ })),
});
const send = ({ token }, { tag, replay }) => call(`POST /api/boards/${tag}`, { token, body: { replay } });
const ranks = async (tag: string) =>
  (await call(`GET /api/boards/${tag}/all`)).json().top.map((row) => `${row.rank} ${row.nickname}`);

test('--help names every command, and --version the version', async () => {
  const [help, version] = await Promise.all([run('accounts', '--help'), run('--version')]);
  for (const { usage } of COMMANDS) assert.ok(help.includes(usage), usage);
  assert.equal(version, JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
  await fails(run('accounts', 'rename', 'x'), /Usage: pocket-arcade accounts rename ACCOUNT NICKNAME/);
  await fails(
    runWith({ DATA_FILE: inFolder('typo.db') }, 'backup', inFolder('empty.db')),
    /no data in .*typo\.db/,
  );
});

test('the owner lists, renames, bans and deletes accounts, and ranks stay right', async () => {
  const [rude, good, twin] = [await signUp('Rude'), await signUp('Good'), await signUp('Good')];
  for (const [player, level] of [
    [rude, 1],
    [rude, 2],
    [good, 1],
  ] as const)
    await send(player, win('zig-zag', level));
  const { created, ...listed } = JSON.parse(await run('accounts', 'list', '--json'))[0];
  assert.deepEqual(listed, {
    ...rude.account,
    nameFixed: false,
    banned: false,
    devices: 1,
    scores: 2,
    bytes: 0,
  });
  assert.match(
    await run('accounts', 'list'),
    new RegExp(`${rude.account.id} +${created.slice(0, 10)} +1 +2 +0.0 +Rude`),
  );

  await run('accounts', 'rename', 'Rude', ' Player\t7 ');
  assert.equal(
    outcome(await call('PATCH /api/account', { token: rude.token, body: { nickname: 'Rude' } })),
    '403 name-fixed',
  );
  assert.deepEqual(await ranks('zig-zag'), ['1 Player 7', '2 Good']);

  await run('accounts', 'ban', rude.account.id);
  const recovering = call('POST /api/account/recover', {
    body: { code: rude.recoveryCode, deviceName: 'New' },
  });
  assert.deepEqual([await send(rude, win('zig-zag', 3)), await recovering].map(outcome), [
    '403 banned',
    '403 banned',
  ]);
  assert.deepEqual(await ranks('zig-zag'), ['1 Good']);
  await run('accounts', 'unban', rude.account.id);
  assert.equal((await call('GET /api/account', { token: rude.token })).statusCode, 200);

  await fails(run('accounts', 'delete', 'Good'), /2 accounts are called "Good"/);
  await run('accounts', 'delete', good.account.id);
  assert.deepEqual(
    [await ranks('zig-zag'), outcome(await call('GET /api/account', { token: good.token }))],
    [[], '401 signed-out'],
  );
  assert.equal((await call('GET /api/account', { token: twin.token })).statusCode, 200);
});

test('removed scores cannot be sent again, and other games keep theirs', async () => {
  const cheat = await signUp('Cheat');
  const runs = [win('number-link'), win('arrow-escape')];
  for (const one of runs) await send(cheat, one);
  assert.match(await run('scores', 'remove', 'Cheat', 'number-link'), /Removed 2 scores/);
  assert.match((await send(cheat, runs[0])).json().message, /owner has removed it/);
  assert.deepEqual([await ranks('number-link'), await ranks('arrow-escape')], [[], ['1 Cheat']]);
  await run('scores', 'remove', 'Cheat');
  assert.deepEqual(await ranks('arrow-escape'), []);
});

test('each invitation that is printed makes an account', async (t) => {
  const guarded = await startServer({ env: { ...data.env, SIGN_UPS: 'invite' } });
  t.after(guarded.stop);
  const codes = (await run('invite', '2')).split('\n');
  const answers = codes.map((invite) =>
    guarded.call('POST /api/account', { body: { nickname: 'Guest', deviceName: 'Phone', invite } }),
  );
  assert.deepEqual(
    (await Promise.all(answers)).map(({ statusCode }) => statusCode),
    [200, 200],
  );
});

test('a backup is put back under a running server, devices are told, and what it replaced is kept', async () => {
  const ada = await signUp('Ada');
  const sync = async (body: object) => (await call('POST /api/sync', { token: ada.token, body })).json();
  await sync({ changes: { settings: [setting('early')] } });
  await send(ada, win('number-link', 2));
  await run('backup', inFolder('backup.db'));
  const { cursor } = await sync({ changes: { settings: [setting('late')] } });

  writeFileSync(inFolder('cut.db'), readFileSync(inFolder('backup.db')).subarray(0, 9000));
  for (const bad of ['cut.db', 'missing.db'])
    await fails(run('restore', inFolder(bad)), /^Cannot read .*\.db: /);
  assert.equal((await sync({ cursor })).reset, undefined);

  const [, copy] = /is in (.*)\.$/.exec(await run('restore', inFolder('backup.db')))!;
  const { reset, changes } = await sync({ cursor });
  assert.deepEqual(
    [reset, changes, await ranks('number-link')],
    [true, { settings: [setting('early')] }, ['1 Ada']],
  );
  await run('restore', copy);
  assert.equal((await sync({})).changes.settings.length, 2);
});

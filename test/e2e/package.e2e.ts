// The package as npm would pack it, in a project of its own.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { after, test } from 'node:test';
import { DIST, ROOT, TAGS } from '../../scripts/project.ts';
import { formatReplay } from '../../src/core/writers.ts';
import { spawnServer } from '../server/process.ts';
import { begin, finish } from '../server/runs.ts';

const project = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
after(() => rmSync(project, { recursive: true }));

const installed = join(project, 'node_modules/pocket-arcade');
const { bin, files, dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
cpSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
for (const path of files)
  cpSync(join(DIST, relative('dist', path)), join(installed, path), { recursive: true });
for (const name of Object.keys(dependencies)) {
  const link = join(project, 'node_modules', name);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
}

for (const tag of TAGS) {
  test(`pocket-arcade/${tag} imports in Node`, () => {
    const script = `await import('pocket-arcade/${tag}'); console.log(typeof customElements.get('${tag}'));`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: project });
    assert.equal(String(output).trim(), 'function');
  });
}

test('pocket-arcade/puzzles generates, formats, parses and proves each kind of board in Node', () => {
  const script = `import { numberLink, zigZag, arrowEscape } from 'pocket-arcade/puzzles';
    for (const { generate, format, parse, solve } of [numberLink, zigZag, arrowEscape])
      console.log(solve(parse(format(generate({ width: 7, height: 6, seed: 'packed' })))).count);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: project });
  assert.equal(String(output), '1\n1\n1\n');
});

test('each entry point brings the types of its element', () => {
  const uses = TAGS.map(
    (tag) => `import 'pocket-arcade/${tag}'; document.createElement('${tag}').score.toFixed();`,
  );
  writeFileSync(join(project, 'use.mts'), uses.join('\n'));
  const tsc = [
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    'use.mts',
  ];
  const { stdout, status } = spawnSync(process.execPath, tsc, { cwd: project, encoding: 'utf8' });
  assert.deepEqual({ stdout, status }, { stdout: '', status: 0 });
});

test('no game brings in the server, or a package that only the server needs', () => {
  const lib = join(installed, 'dist/lib');
  const scripts = readdirSync(lib, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.js'),
  );
  const code = scripts.map((file) => readFileSync(join(lib, file), 'utf8')).join('\n');
  const packages = Array.from(code.matchAll(/^import (?:.* from )?"([^./][^/"]*)/gm), ([, name]) => name);
  assert.deepEqual([...new Set(packages)], ['lit']);
  assert.doesNotMatch(code, /src\/server/);
});

const command = join(installed, bin['pocket-arcade']);

test('the command serves the app, checks a physics replay, and keeps its data in the home folder', async (t) => {
  assert.match(readFileSync(command, 'utf8'), /^#!\/usr\/bin\/env node\n/);
  const home = join(project, 'home');
  const { url, stop } = await spawnServer({ HOME: home, LOCALAPPDATA: home }, [command]);
  t.after(() => stop());
  assert.match(url, /^http:\/\/127\.0\.0\.1:/);
  assert.match(await (await fetch(url)).text(), /<title>Pocket Arcade/);
  assert.equal((await fetch(`${url}embed/zig-zag.js`, { method: 'HEAD' })).status, 200);

  const post = async (path: string, body: object, token = '') => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const response = await fetch(`${url}api/${path}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    assert.equal(response.status, 200, await response.clone().text());
    return response.json();
  };
  const { token } = await post('account', { nickname: 'Ada', deviceName: 'Phone' });
  const replay = formatReplay(finish(begin('pixel-bazooka', { mode: 'levels', level: 1 })));
  assert.equal((await post('boards/pixel-bazooka', { replay }, token)).placings[0].rank, 1);
  assert.equal(await stop(), 0);
  assert.ok(
    readdirSync(home, { recursive: true, encoding: 'utf8' }).some((file) => file.endsWith('arcade.db')),
  );
});

test('the built server has no trigonometry that engines round differently', () => {
  const folder = dirname(command);
  const code = readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');
  assert.ok(code.includes('planck/dist/planck.mjs'), 'It carries its own planck.');
  assert.equal(/Math\.(sin|cos|atan2)\b/.exec(code)?.[0], undefined);
});

test('without the optional mongodb package, the command says to install it', () => {
  const env = { MONGODB_URL: 'mongodb:///unused' };
  const { status, stderr } = spawnSync(process.execPath, [command], { env, encoding: 'utf8' });
  assert.match(stderr, /npm install mongodb/);
  assert.equal(status, 1);
});

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import { formatReplay } from '../../src/core/formats.ts';
import { begin, finish } from '../server/runs.ts';
import { filesIn, type Project } from './install.ts';
import { serveBy } from './pages.ts';

/** The command serves the app, checks a physics replay in a thread, and keeps its data in the home folder. */
export async function checkCommand(t: TestContext, { folder }: Project): Promise<void> {
  const home = join(folder, 'home');
  const settings = {
    PORT: '0',
    HOME: home,
    XDG_DATA_HOME: undefined,
    DATA_FILE: undefined,
    MONGODB_URL: undefined,
    HOST: undefined,
    npm_config_update_notifier: 'false',
  };
  const { url, stop } = await serveBy(folder, ['npx', '--no', 'pocket-arcade'], settings);
  t.after(stop);
  const page = await (await fetch(url)).text();
  assert.match(page, /<title>Pocket Arcade/);
  for (const path of [/assets\/[\w-]+\.js/.exec(page)![0], 'embed/zig-zag.js'])
    assert.equal((await fetch(url + path, { method: 'HEAD' })).status, 200);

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
  assert.ok(filesIn(home).some((file) => file.endsWith('arcade.db')));

  const env = { MONGODB_URL: 'mongodb:///unused' };
  const command = join(folder, 'node_modules/.bin/pocket-arcade');
  const { status, stderr } = spawnSync(process.execPath, [command], { env, encoding: 'utf8' });
  assert.match(stderr, /npm install mongodb/, 'Without the optional package, it says to install it.');
  assert.equal(status, 1);
}

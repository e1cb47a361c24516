// The built server, serving the built app.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { DIST } from '../../scripts/project.ts';
import { SERVER_META } from '../../src/progress/protocol.ts';
import { whenCached } from '../hub/visitor.ts';
import { spawnServer } from '../server/process.ts';
import { collectErrors, launchBlind } from '../support/browser.ts';

const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
const server = await spawnServer({ DATA_FILE: join(folder, 'arcade.db') });
after(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

const filesIn = (path: string) => readdirSync(join(DIST, 'app', path)).map((name) => `${path}/${name}`);

test('only hashed files are cached for good, and any origin may load them all', async () => {
  const chunks = filesIn('embed/zig-zag').filter((path) => path.endsWith('.js'));
  const expected = {
    'public, max-age=31536000, immutable': [...filesIn('assets'), ...chunks],
    'no-cache': ['', '?from=home', 'sw.js', 'manifest.webmanifest', 'embed/zig-zag.js', ...filesIn('icons')],
    'no-store': ['api/health', 'api/missing', 'assets/missing-12345678.js'],
  };
  for (const [policy, paths] of Object.entries(expected)) {
    for (const path of paths) {
      const { headers, status } = await fetch(server.url + path, { method: 'HEAD' });
      const actual = [status, headers.get('cache-control'), headers.get('access-control-allow-origin')];
      assert.deepEqual(actual, [path.includes('missing') ? 404 : 200, policy, '*'], path);
    }
  }
});

test('an embed arrives compressed and whole, and is not sent twice', async () => {
  const url = `${server.url}embed/zig-zag.js`;
  for (const encoding of ['br', 'gzip']) {
    const response = await fetch(url, { headers: { 'accept-encoding': encoding } });
    assert.equal(response.headers.get('content-encoding'), encoding);
    assert.match(response.headers.get('vary')!, /accept-encoding/i);
    assert.equal(await response.text(), readFileSync(join(DIST, 'app/embed/zig-zag.js'), 'utf8'));
    const headers = { 'if-none-match': response.headers.get('etag')!, 'cache-control': 'max-age=0' };
    assert.equal((await fetch(url, { headers })).status, 304);
  }
});

test('the page names its server even when offline, and the service worker never answers for the API', async (t) => {
  assert.ok(!readFileSync(join(DIST, 'app/index.html'), 'utf8').includes(SERVER_META));
  assert.match(await (await fetch(`${server.url}sw.js`)).text(), /index\.html",revision:"served-/);
  const browser = await launchBlind();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = collectErrors(page);
  await page.goto(server.url);
  await whenCached(page);
  assert.deepEqual(errors, []);

  for (const path of ['api/health', 'api/health?/assets/', 'api/assets/x']) {
    const [response] = await Promise.all([
      page.waitForResponse(server.url + path),
      page.evaluate(async (url) => (await fetch(url)).status, path),
    ]);
    assert.equal(response.fromServiceWorker(), false, path);
  }
  assert.equal((await page.goto(`${server.url}api/health`))!.fromServiceWorker(), false);

  await page.context().setOffline(true);
  assert.equal((await page.goto(server.url))!.fromServiceWorker(), true);
  assert.equal(await page.locator(`meta[name="${SERVER_META}"]`).getAttribute('content'), './');
});

test('a server that cannot start says why in one line', () => {
  const cases = [
    [{ PORT: 'eighty' }, /^PORT must be .*"eighty"\.\n$/],
    [{ PORT: new URL(server.url).port }, /^Port \d+ is in use\..*\n$/],
    [{ DATA_FILE: folder }, /^Cannot open the data file .*\n$/],
  ] as const;
  for (const [settings, message] of cases) {
    const env = { PORT: '0', DATA_FILE: join(folder, 'other.db'), ...settings };
    const { status, stderr } = spawnSync(process.execPath, [join(DIST, 'server/main.js')], {
      env,
      timeout: 20_000,
    });
    assert.match(String(stderr), message);
    assert.equal(status, 1);
  }
});

test('told to stop, it finishes the request under way and exits cleanly', async () => {
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const sending = request(`${server.url}api/account`, { method: 'POST', headers });
  await once(sending, 'continue');
  const stopped = server.stop();
  const isUp = () =>
    fetch(`${server.url}api/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  while (await isUp());
  const [response] = await once(sending.end('{"nickname":"Ada","deviceName":"Phone"}'), 'response');
  assert.equal(((await json(response)) as { account: { nickname: string } }).account.nickname, 'Ada');
  assert.equal(await stopped, 0);
});

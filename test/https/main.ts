// Usage: npm run build && npm run test:https
// The recipe of docs/hosting/https.md, with the files in deploy/. For each address the tests run in order, and build on each other.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { parseEnv } from 'node:util';
import getPort from 'get-port';
import { chromium, type Page } from 'playwright-core';
import { installBrowserIfMissing, launchOptions } from '../../scripts/browser.ts';
import { ROOT } from '../../scripts/project.ts';
import { spawnServer } from '../server/process.ts';
import { SMALL_PHONE } from '../support/browser.ts';
import type { Game } from '../support/game.ts';
import { finger } from '../support/gestures.ts';
import { win } from '../games/arrow-escape/bot.ts';
import { installCaddyIfMissing, startCaddy } from './caddy.ts';

installBrowserIfMissing();
installCaddyIfMissing();
// Importing these starts a browser, which must be installed first.
const { open, submit, whenState, whenWalletHas } = await import('../hub/syncing.ts');
const { button, goHome, pauseAndTap, whenCached } = await import('../hub/visitor.ts');

const SETTINGS = parseEnv(readFileSync(join(ROOT, 'deploy/pocket-arcade.env'), 'utf8'));
const NAME = 'arcade.test';
const SERVING = 'serving initial configuration';

/** Chromium on Linux reads the authorities that its user trusts from a database in the home folder. */
async function openDevice(home: string, authority?: string): Promise<Page> {
  const database = join(home, '.pki/nssdb');
  mkdirSync(database, { recursive: true });
  const certutil = (args: string[], input?: string) =>
    execFileSync('certutil', ['-d', `sql:${database}`, ...args], { input });
  certutil(['-N', '--empty-password']);
  if (authority) certutil(['-A', '-a', '-n', 'Pocket Arcade', '-t', 'C,,'], authority);
  const context = await chromium.launchPersistentContext(join(home, 'profile'), {
    ...launchOptions(),
    ...SMALL_PHONE,
    serviceWorkers: 'allow',
    env: { PATH: process.env.PATH ?? '', HOME: home },
    args: [`--host-resolver-rules=MAP ${NAME} 127.0.0.1`, '--disable-gl-drawing-for-tests'],
  });
  return context.pages()[0];
}

// A browser sends no server name to an IP address. The name, unlike loopback, is secure only through its certificate.
for (const address of ['127.0.0.1', NAME]) {
  test(`at ${address}`, { timeout: 300_000 }, async (t) => {
    const scratch = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
    const server = await spawnServer({ ...SETTINGS, DATA_FILE: join(scratch, 'arcade.db') });
    const devices: Page[] = [];
    let stopCaddy: (() => Promise<void>) | undefined;
    t.after(async () => {
      await Promise.all(devices.map((page) => page.context().close()));
      await Promise.all([stopCaddy?.(), server.stop()]);
      rmSync(scratch, { recursive: true });
    });

    const freePort = () => getPort({ host: '127.0.0.1' });
    const ports = {
      http: await freePort(),
      https: await freePort(),
      server: Number(new URL(server.url).port),
    };
    const caddy = { home: join(scratch, 'caddy'), address, ports };
    // Caddy logs nothing when it begins to use a new certificate, but loads a stored one before it serves.
    stopCaddy = await startCaddy(caddy, SERVING, 'certificate obtained successfully', 'releasing lock');
    await stopCaddy();
    stopCaddy = await startCaddy(caddy, SERVING);
    const url = `https://${address}:${ports.https}/`;

    async function ask(scheme: 'http' | 'https', path: string, options: https.RequestOptions = {}) {
      const request = { http, https }[scheme].get({
        host: '127.0.0.1',
        port: ports[scheme],
        path,
        agent: false,
        servername: isIP(address) ? '' : address,
        ...options,
        headers: { host: `${address}:${ports[scheme]}`, ...options.headers },
      });
      const [reply] = (await once(request, 'response')) as [IncomingMessage];
      return { status: reply.statusCode, headers: reply.headers, body: await text(reply) };
    }

    async function newDevice(authority?: string): Promise<Page> {
      const page = await openDevice(join(scratch, `device-${devices.length}`), authority);
      devices.push(page);
      return page;
    }

    const { body: authority, headers } = await ask('http', '/root.crt');

    await t.test('plain HTTP gives the certificate of the authority, and redirects all else', async () => {
      assert.match(authority, /^-----BEGIN CERTIFICATE-----\n[^-]+-----END CERTIFICATE-----\n$/);
      assert.equal(headers['content-type'], 'application/x-x509-ca-cert');
      for (const path of ['', 'api/health', 'root.key', 'intermediate.key']) {
        const reply = await ask('http', `/${path}`);
        assert.deepEqual([reply.status, reply.headers.location, reply.body], [302, url + path, '']);
      }
    });

    await t.test('a device that does not trust the authority refuses the site', async () => {
      const stranger = await newDevice();
      await assert.rejects(stranger.goto(url), /ERR_CERT_AUTHORITY_INVALID/);
      await stranger.context().close();
    });

    await t.test('each address has its own rate limit, whatever address it claims', async () => {
      const remaining = async (localAddress: string, claim = {}): Promise<number> => {
        const reply = await ask('https', '/api/openapi.json', {
          ca: authority,
          localAddress,
          headers: claim,
        });
        return Number(reply.headers['x-ratelimit-remaining']);
      };
      const first = await remaining('127.0.0.2');
      assert.ok(first > 0);
      assert.equal(await remaining('127.0.0.3'), first);
      assert.equal(await remaining('127.0.0.2', { 'x-forwarded-for': '127.0.0.4' }), first - 1);
    });

    const phone = await newDevice(authority);
    let joinLink = '';

    await t.test('a device that trusts it can install the app', async () => {
      await phone.goto(url);
      await whenCached(phone);
      const session = await phone.context().newCDPSession(phone);
      assert.deepEqual((await session.send('Page.getInstallabilityErrors')).installabilityErrors, []);
    });

    await t.test('it turns sync on', async () => {
      await open(phone, 'cloud');
      await submit(phone, 'Nickname', 'Ada');
      await whenState(phone, 'Synced');
      await button(phone, 'I have kept it').tap();
      await pauseAndTap(phone, 'Add a device');
      joinLink = (await phone.getByRole('link', { name: 'QR code' }).getAttribute('href'))!;
      assert.ok(joinLink.startsWith(url), joinLink);
    });

    await t.test('with Caddy stopped, the app opens and a level is won', async () => {
      await stopCaddy!();
      await phone.goto('about:blank');
      assert.equal((await phone.goto(`${url}#/arrow-escape?level=1`))!.fromServiceWorker(), true);
      await phone.waitForFunction(() => (document.activeElement as Game).status === 'playing');
      const game = phone.locator('arrow-escape');
      await win(game, await finger(phone));
      await game.getByRole('img', { name: '3 of 3 stars' }).waitFor();
      await goHome(phone);
      await whenWalletHas(phone, 'stars', 3);
    });

    await t.test(
      'Caddy starts again with the same authority, and the win reaches a second device',
      async () => {
        stopCaddy = await startCaddy(caddy, SERVING);
        await phone.reload();
        await whenState(phone, 'Synced');
        const laptop = await newDevice(authority);
        await laptop.goto(joinLink);
        await button(laptop, 'Join and sync').tap();
        await whenState(laptop, 'Synced');
        await whenWalletHas(laptop, 'stars', 3);
      },
    );
  });
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { installIfMissing } from '../../scripts/browser.ts';
import { ROOT } from '../../scripts/project.ts';

export const installCaddyIfMissing = (): void =>
  installIfMissing({ caddy: 'caddy', certutil: 'libnss3-tools' });

export interface CaddyOptions {
  /** All that Caddy writes goes under this folder. */
  home: string;
  /** The address or name on the certificate. */
  address: string;
  ports: { http: number; https: number; server: number };
}

/**
 * Runs deploy/Caddyfile on loopback, and resolves to a function that stops it.
 * It is ready at the last of the log lines in `awaited`.
 */
export async function startCaddy(
  { home, address, ports }: CaddyOptions,
  ...awaited: string[]
): Promise<() => Promise<void>> {
  const child = spawn('caddy', ['run', '--config', join(ROOT, 'deploy/Caddyfile')], {
    env: {
      PATH: process.env.PATH,
      HOME: home,
      ARCADE_ADDRESS: address,
      ARCADE_BIND: '127.0.0.1',
      ARCADE_HTTP_PORT: String(ports.http),
      ARCADE_HTTPS_PORT: String(ports.https),
      ARCADE_PORT: String(ports.server),
    },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = once(child, 'close');
  let log = '';
  await new Promise<void>((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => {
      log += `${line}\n`;
      if (awaited.every((text) => log.includes(text))) resolve();
    });
    closed.then(() => reject(new Error(`Caddy stopped before it was ready:\n${log}`)), reject);
  });
  return async () => {
    child.kill();
    await closed;
  };
}

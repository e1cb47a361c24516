import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Engine, Launcher } from './engine.ts';

export async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit');
}

/** Neither browser has WebGL2 without a display. They cannot share one: a game pauses when its window loses focus. */
async function startDisplay(): Promise<{ server: ChildProcess; name: string }> {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const number = await new Promise((resolve, reject) => {
    server.stdout.once('data', resolve);
    server.once('error', reject).once('exit', (code) => reject(new Error(`Xvfb stopped with code ${code}.`)));
  });
  return { server, name: `:${Number(number)}` };
}

/** Starts a browser on a display and in a home of its own, with none of the user's proxies, buses or settings. */
export async function launchOnOwnDisplay(launch: Launcher): Promise<Engine> {
  const { server, name } = await startDisplay();
  const home = await mkdtemp(join(tmpdir(), 'pocket-arcade-'));
  const tidy = () => stop(server).then(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
  try {
    const engine = await launch({
      PATH: process.env.PATH,
      LANG: 'C.UTF-8',
      DISPLAY: name,
      HOME: home,
      XDG_RUNTIME_DIR: home,
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
    });
    return { ...engine, close: () => engine.close().finally(tidy) };
  } catch (error) {
    await tidy();
    throw error;
  }
}

import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import getPort from 'get-port';
import type { Point } from '../../src/core/maths.ts';
import { stop } from './virtual-display.ts';
import { KEYS, type Launcher, TIMEOUT_MS } from './engine.ts';

async function send(url: string, body?: object, method = body ? 'POST' : 'GET') {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKitWebDriver: ${value.error}. ${value.message}`);
  return value;
}

/** The driver gives no sign that it listens, other than to answer. */
async function startDriver(env: NodeJS.ProcessEnv) {
  const port = await getPort({ host: '127.0.0.1' });
  const url = `http://127.0.0.1:${port}`;
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' });
  while (!(await send(`${url}/status`).catch(() => undefined))) {
    if (driver.exitCode !== null || driver.signalCode)
      throw new Error('WebKitWebDriver stopped as it started.');
    await setTimeout(20);
  }
  return { driver, url };
}

const moveTo = ({ x, y }: Point) => ({
  type: 'pointerMove',
  x: Math.round(x),
  y: Math.round(y),
  duration: 0,
});

/** Over classic WebDriver, which is all that WebKitGTK has. Its MiniBrowser makes no requests of its own. */
export const launchWebKit: Launcher = async (env) => {
  const { driver, url } = await startDriver(env);
  const capabilities = { alwaysMatch: { timeouts: { script: TIMEOUT_MS, pageLoad: TIMEOUT_MS } } };
  const { sessionId } = await send(`${url}/session`, { capabilities }).catch(async (error) => {
    await stop(driver);
    throw error;
  });
  const session = `${url}/session/${sessionId}`;
  const act = (type: string, ...actions: object[]) =>
    send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const run = (expression: string) =>
    send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  return {
    open: (address) => send(`${session}/url`, { url: address }),
    reload: () => send(`${session}/refresh`, {}),
    async resize(width, height) {
      const toolbar = await run('outerHeight - innerHeight');
      await send(`${session}/window/rect`, { width, height: height + toolbar });
    },
    run,
    mouse: {
      press: (at) => act('pointer', moveTo(at), { type: 'pointerDown', button: 0 }),
      move: (to) => act('pointer', moveTo(to)),
      release: () => act('pointer', { type: 'pointerUp', button: 0 }),
    },
    press: (key) =>
      act('key', { type: 'keyDown', value: KEYS[key] ?? key }, { type: 'keyUp', value: KEYS[key] ?? key }),
    screenshot: () => send(`${session}/screenshot`),
    close: () => send(session, undefined, 'DELETE').finally(() => stop(driver)),
  };
};

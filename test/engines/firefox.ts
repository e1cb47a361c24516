import { launch } from 'puppeteer-core';
import { findOnPath } from '../../scripts/browser.ts';
import { type Launcher, TIMEOUT_MS } from './engine.ts';

export const findFirefox = (): string | undefined => findOnPath('firefox-esr', 'firefox');

/** Puppeteer turns off updates and telemetry. With no names and no proxy, what is left can reach nothing. */
const ISOLATION = { 'network.dns.disabled': true, 'network.proxy.type': 0, 'network.trr.mode': 5 };

/** Over WebDriver BiDi, which Firefox speaks itself. */
export const launchFirefox: Launcher = async (env) => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    headless: false,
    env,
    extraPrefsFirefox: ISOLATION,
    timeout: TIMEOUT_MS,
    protocolTimeout: TIMEOUT_MS,
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(TIMEOUT_MS);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    resize: (width, height) => page.setViewport({ width, height }),
    run: (expression) => page.evaluate(expression) as Promise<string>,
    mouse: {
      press: ({ x, y }) => page.mouse.move(x, y).then(() => page.mouse.down()),
      move: ({ x, y }) => page.mouse.move(x, y),
      release: () => page.mouse.up(),
    },
    press: (key) => page.keyboard.press(key === 'Space' ? ' ' : key),
    screenshot: () => page.screenshot({ encoding: 'base64', captureBeyondViewport: false }),
    close: () => browser.close(),
  };
};

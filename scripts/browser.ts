import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright-core';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

function findBrowser(): string | undefined {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH) {
    if (!existsSync(CHROME_PATH))
      throw new Error(`CHROME_PATH is ${CHROME_PATH}, but there is no such file.`);
    return CHROME_PATH;
  }
  const onPath = COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function installBrowserIfMissing(): void {
  if (findBrowser()) return;
  const debian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  console.log(
    `No Chrome or Chromium in CHROME_PATH or on PATH. Installing ${debian ? "Debian's" : "Playwright's"}.`,
  );
  if (debian) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execFileSync('apt-get', ['update', '-qq'], { stdio: 'inherit' });
    execFileSync('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium'], {
      stdio: 'inherit',
      env,
    });
  } else {
    execSync('npx playwright-core install --no-shell chromium', { stdio: 'inherit' });
  }
}

export function launchOptions(): LaunchOptions {
  const executablePath = findBrowser();
  if (!executablePath)
    throw new Error('No Chrome or Chromium. Set CHROME_PATH, or let `npm test` install one.');
  return { executablePath };
}

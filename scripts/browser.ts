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

const SHELL = 'chromium-headless-shell';

/** The path of the first of these commands that is installed. */
export function findOnPath(...commands: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

export const isRootOnDebian = (): boolean => process.getuid?.() === 0 && existsSync('/etc/debian_version');

export function aptInstall(...args: string[]): void {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-qq', ...args], options);
}

/** `packages` gives, for each command that a test needs, the Debian package that has it. */
export function installIfMissing(packages: Record<string, string>): void {
  const missing = Object.entries(packages).flatMap(([command, name]) => (findOnPath(command) ? [] : [name]));
  if (missing.length === 0) return;
  if (!isRootOnDebian())
    throw new Error(
      `These tests need ${Object.keys(packages).join(' and ')} on PATH. On Debian:\n  sudo apt-get install ${missing.join(' ')}`,
    );
  console.log(`Installing Debian's ${missing.join(', ')}.`);
  aptInstall('--no-install-recommends', ...missing);
}

function findBrowser(): string | undefined {
  const { CHROME_PATH } = process.env;
  if (!CHROME_PATH) return findOnPath(...COMMANDS) ?? [chromium.executablePath()].find(existsSync);
  if (!existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is ${CHROME_PATH}, but there is no such file.`);
  return CHROME_PATH;
}

export function installBrowserIfMissing(): void {
  if (findBrowser()) return;
  const debian = isRootOnDebian();
  console.log(
    `No Chrome or Chromium in CHROME_PATH or on PATH. Installing ${debian ? "Debian's" : "Playwright's"}.`,
  );
  if (debian) aptInstall('--no-install-recommends', 'chromium');
  else execSync('npx playwright-core install --no-shell chromium', { stdio: 'inherit' });
}

export function installShellIfOffered(): void {
  if (!process.env.CHROME_PATH && !findOnPath(SHELL) && isRootOnDebian())
    aptInstall('--no-install-recommends', SHELL);
}

export function launchOptions(): LaunchOptions {
  const executablePath = findBrowser();
  if (!executablePath)
    throw new Error('No Chrome or Chromium. Set CHROME_PATH, or let `npm test` install one.');
  return { executablePath };
}

/** Chromium's shell has the same engine and no windows, which saves a fifth of a test's time. */
export const shellOptions = (): LaunchOptions => {
  const executablePath = process.env.CHROME_PATH ? undefined : findOnPath(SHELL);
  return executablePath ? { executablePath } : launchOptions();
};

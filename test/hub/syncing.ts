// The app's Backup and Cloud pages, as a player uses them.
import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import type { Archive } from '../../src/progress/archive.ts';
import { goToAddress } from '../support/address.ts';
import { button } from './visitor.ts';

export const open = (page: Page, hash: string) => goToAddress(page, `#/${hash}`);

export const whenState = (page: Page, state: string) =>
  page.waitForFunction(
    (title) => document.querySelector<HTMLElement>('.cloud-tab')?.title.startsWith(title),
    `Cloud: ${state}`,
  );

export const whenWalletHas = (page: Page, kind: 'coins' | 'stars', count: number) =>
  page.waitForFunction(
    ([selector, text]) => document.querySelector(selector)?.textContent === text,
    [`.wallet-${kind} b`, String(count)],
  );

export async function submit(page: Page, field: string, text: string): Promise<void> {
  await page.getByRole('textbox', { name: field }).fill(text);
  await page.keyboard.press('Enter');
}

export const disconnect = (page: Page) =>
  page
    .context()
    .setOffline(true)
    .then(() => whenState(page, 'Offline'));
export const reconnect = (page: Page) =>
  page
    .context()
    .setOffline(false)
    .then(() => whenState(page, 'Synced'));
/** The network's return starts a sync, which spares the test a wait for the next one. */
export const catchUp = (page: Page) => disconnect(page).then(() => reconnect(page));

/** The file that a button saves. */
export async function savedBy(page: Page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).tap()]);
  return readFile(await download.path());
}

export async function backupOf(page: Page): Promise<Archive> {
  await open(page, 'backup');
  return JSON.parse(String(await savedBy(page, 'Export backup')));
}

/** As a browser does when space runs low. The app's own files stay cached. */
export async function wipeStorage(page: Page): Promise<void> {
  const address = new URL(page.url());
  await page.goto('about:blank');
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', {
    origin: address.origin,
    storageTypes: 'indexeddb,local_storage',
  });
  await page.goto(address.href);
  await whenWalletHas(page, 'coins', 0);
}

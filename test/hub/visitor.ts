import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { AxeBuilder } from '@axe-core/playwright';
import { DIST } from '../../scripts/project.ts';
import { collectErrors, launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { waitOutDoubleTap } from '../support/gestures.ts';
import { serve } from '../support/server.ts';

export const { viewport } = SMALL_PHONE;
export const IPHONE = { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' };
/** Caching the whole app takes a while, so only the tests that are about it allow it. */
export const CACHING = { serviceWorkers: 'allow' };

export const browser = await launchBlind();
after(() => browser.close());

/** A first-time visitor's blank tab, and a site of their own. */
export async function visitor(t, device = {}, hosting = {}) {
  const site = await serve(hosting);
  const context = await browser.newContext({ ...SMALL_PHONE, ...device });
  t.after(() => Promise.all([context.close(), site.stop()]));
  const page = await context.newPage();
  return { site, context, page, errors: collectErrors(page) };
}

export const quickPlay = (page) => page.locator('.quick-play');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
/** For a button that may lie where the last tap landed. */
export const pauseAndTap = (page, name) => waitOutDoubleTap(page).then(() => button(page, name).tap());
/** Looks on every frame, where a locator would look only twice a second. */
export const whenCached = (page) =>
  page.waitForFunction(() => document.body.innerText.includes('Ready to play offline'));
export const whenFilled = (page) => page.getByText('Not played yet').first().waitFor();
export const goHome = (page) => page.getByRole('link', { name: 'Home' }).click();

/** Those of `files`, which are paths or addresses, that are built scripts with `code` in them. */
export function scriptsWith(code: string, files: string[]): string[] {
  const assets = join(DIST, 'app/assets');
  const names = readdirSync(assets)
    .filter((name) => name.endsWith('.js'))
    .filter((name) => readFileSync(join(assets, name), 'utf8').includes(code));
  assert.notDeepEqual(names, [], `No script has ${code}`);
  return files.filter((file) => names.some((name) => file.endsWith(name)));
}

/** With `rules`, only those are checked. */
export async function assertAccessible(page, ...rules) {
  // The legacy mode opens no second page, which only frames need.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (rules.length > 0 ? axe.withRules(rules) : axe).analyze();
  assert.deepEqual(violations, []);
}

/** Takes the manifest's screenshots from the built app, in the middle of a run that a bot began. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { Run } from '../src/core/run.ts';
import { optionsOf } from '../src/core/settings.ts';
import { snapshotOf } from '../src/core/formats.ts';
import { definition as numberNexus } from '../src/games/number-nexus/rules/definition.ts';
import type { State } from '../src/games/number-nexus/rules/state.ts';
import { plannerBot } from '../test/games/number-nexus/strategies.ts';
import { whenPlaying } from '../test/hub/playing.ts';
import { launch, PHONE } from '../test/support/browser.ts';
import type { Game } from '../test/support/game.ts';
import { serve } from '../test/support/server.ts';
import { ROOT } from './project.ts';

const DEVICES = {
  narrow: { ...PHONE, deviceScaleFactor: 2 },
  wide: { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 1 },
};
const SETTLE_MS = 1500;

const origin = { setup: { mode: 'endless' }, seed: 'portrait', options: optionsOf(numberNexus.settings) };
const run = Run.begin(numberNexus, 'portrait', origin);
const isPhotogenic = ({ highest, bubbles }: State): boolean => {
  const values = bubbles.map(({ value }) => value);
  return highest >= 256 && values.filter((value) => value === Math.min(...values)).length >= 4;
};
while (!isPhotogenic(run.state)) {
  run.play(plannerBot(run.state));
  run.advance(180);
}

async function capture(page: Page, name: string, scale: number): Promise<void> {
  await page.waitForTimeout(SETTLE_MS);
  const session = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...page.viewportSize()!, scale };
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 85, clip });
  writeFileSync(join(ROOT, 'public/screenshots', `${name}.webp`), data, 'base64');
}

const site = await serve();
const browser = await launch();
for (const [form, device] of Object.entries(DEVICES)) {
  const page = await browser.newPage({ ...device, colorScheme: 'dark' });
  await page.goto(`${site.url}#/number-nexus`);
  const game = await whenPlaying(page);
  await game.evaluate(async (element: Game, snapshot) => {
    element.setAttribute('settings', '{"taught":true}');
    await element.restore(snapshot);
    element.start();
  }, snapshotOf(run));
  // A chain in the making shows the preview ring.
  for (const key of ['n', 'Space', 'n', 'Space', 'n', 'Space']) await page.keyboard.press(key);
  await capture(page, `game-${form}`, device.deviceScaleFactor);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByText('Best').waitFor();
  // The puzzle then stays whole.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await capture(page, `home-${form}`, device.deviceScaleFactor);
  await page.close();
}
await browser.close();
await site.stop();

/** Takes the manual's pictures from the build: each game a few moves into play, and the screens that the guides show. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { launch, PHONE } from '../test/support/browser.ts';
import { playerOf, start } from '../test/support/game.ts';
import { finger } from '../test/support/gestures.ts';
import { openHost } from '../test/support/host.ts';
import { serve } from '../test/support/server.ts';
import { ROOT, TAGS } from './project.ts';

interface Pose {
  /** By default, the picture's name. */
  tag?: string;
  attributes?: string;
  moves?: number;
  /** A path game's player only draws its first step, so hints play it instead. */
  hints?: number;
  /** Milliseconds from the last move to the picture. */
  wait?: number;
  wide?: boolean;
}

const POSES: Record<string, Pose> = {
  'arrow-escape': { attributes: 'level="40" theme="wooden"', hints: 1, wait: 2000 },
  'asteroid-dodger': { attributes: 'mode="storm" seed="portrait"', wait: 2500 },
  'bounce-ball': { attributes: 'level="24"', moves: 2 },
  'number-link': { attributes: 'level="24" theme="neon"', hints: 12 },
  'number-nexus': { attributes: 'seed="portrait"', moves: 24, wait: 2000 },
  'pixel-bazooka': { attributes: 'level="6"', moves: 1, wait: 950, wide: true },
  'zig-zag': { attributes: 'level="24" theme="light"', hints: 12 },
  constellations: { tag: 'number-nexus', attributes: 'mode="constellations" level="59"' },
  haunts: { tag: 'bounce-ball', attributes: 'mode="haunts" level="75"', wait: 4000 },
  voyage: { tag: 'asteroid-dodger', attributes: 'mode="voyage" level="9"', wait: 6000 },
  frontier: { tag: 'pixel-bazooka', attributes: 'mode="frontier" level="23"', wait: 1500, wide: true },
};

const UPRIGHT = { width: 390, height: 700 };
const FOLDER = join(ROOT, 'docs/pictures');
mkdirSync(FOLDER, { recursive: true });
const [site, browser] = await Promise.all([serve(), launch()]);

async function openGame(tag: string, attributes: string, viewport = UPRIGHT) {
  const context = await browser.newContext({ ...PHONE, viewport });
  const host = await openHost(context, site, {
    tag,
    attributes: `storage="off" settings='{"taught":true}' ${attributes}`,
    css: `body { margin: 0 } ${tag} { height: 100vh }`,
  });
  await start(host.game);
  return host;
}

/** Saves what the page shows, and closes it. */
async function capture(page: Page, name: string, wait = 800): Promise<void> {
  await page.waitForTimeout(wait);
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 85 });
  writeFileSync(join(FOLDER, `${name}.webp`), data, 'base64');
  await page.context().close();
}

for (const name of new Set([...TAGS, ...Object.keys(POSES)])) {
  const { tag = name, attributes = '', moves = 0, hints = 0, wait, wide }: Pose = POSES[name] ?? {};
  const { page, game } = await openGame(tag, attributes, wide ? { width: 1180, height: 540 } : UPRIGHT);
  const [{ move }, hand] = await Promise.all([playerOf(tag), finger(page)]);
  for (let i = 0; i < moves; i++) await move(game, hand);
  for (let i = 0; i < 2 * hints; i++)
    await game.evaluate((element: HTMLElement & { hint(): void }) => element.hint());
  await capture(page, name, wait);
}

for (const [name, address] of Object.entries({ home: '#/', dailies: '#/dailies' })) {
  const page = await browser.newPage({ ...PHONE, viewport: UPRIGHT, reducedMotion: 'reduce' });
  // The sky follows the time of day, and the dailies the date.
  await page.clock.setFixedTime(new Date(2027, 0, 20, 12));
  await page.goto(site.url + address);
  await capture(page, name, 3000);
}

const puzzle = await openGame('zig-zag', 'mode="hard" size="6" seed="s1" theme="light"');
await puzzle.game.getByRole('button', { name: 'Hint' }).click();
await capture(puzzle.page, 'hint', 7000);

const pack = await openGame('number-link', 'mode="master" level="60" theme="dark"');
for (let i = 0; i < 14; i++)
  await pack.game.evaluate((element: HTMLElement & { hint(): void }) => element.hint());
await capture(pack.page, 'packs', 1500);

const editor = await openGame('pixel-bazooka', 'level="1"', { width: 800, height: 450 });
for (const name of ['Pause', 'Level editor', 'Copy']) await editor.game.getByRole('button', { name }).click();
await capture(editor.page, 'level-editor', 1500);

await Promise.all([browser.close(), site.stop()]);

/** Takes the README's picture of each game from the built embeds, a few moves into play. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch, PHONE } from '../test/support/browser.ts';
import { playerOf, start } from '../test/support/game.ts';
import { finger } from '../test/support/gestures.ts';
import { openHost } from '../test/support/host.ts';
import { serve } from '../test/support/server.ts';
import { ROOT, TAGS } from './project.ts';

interface Pose {
  attributes?: string;
  moves?: number;
  /** A path game's player only draws its first step, so hints play it instead. */
  hints?: number;
  /** Milliseconds from the last move to the picture. */
  wait?: number;
  wide?: boolean;
}

const POSES: Record<string, Pose | undefined> = {
  'arrow-escape': { attributes: 'level="40" theme="wooden"', hints: 1, wait: 2000 },
  'asteroid-dodger': { attributes: 'mode="storm" seed="portrait"', wait: 2500 },
  'bounce-ball': { attributes: 'level="24"', moves: 2 },
  'number-link': { attributes: 'level="24" theme="neon"', hints: 12 },
  'number-nexus': { attributes: 'seed="portrait"', moves: 24, wait: 2000 },
  'pixel-bazooka': { attributes: 'level="6"', moves: 1, wait: 950, wide: true },
  'zig-zag': { attributes: 'level="24" theme="light"', hints: 12 },
};

const FOLDER = join(ROOT, 'docs/pictures');
mkdirSync(FOLDER, { recursive: true });
const [site, browser] = await Promise.all([serve(), launch()]);
for (const tag of TAGS) {
  const { attributes = '', moves = 0, hints = 0, wait = 800, wide } = POSES[tag] ?? {};
  const viewport = wide ? { width: 1180, height: 540 } : { width: 390, height: 700 };
  const context = await browser.newContext({ ...PHONE, viewport });
  const { page, game } = await openHost(context, site, {
    tag,
    attributes: `storage="off" settings='{"taught":true}' ${attributes}`,
    css: `body { margin: 0 } ${tag} { height: 100vh }`,
  });
  await start(game);
  const [{ move }, hand] = await Promise.all([playerOf(tag), finger(page)]);
  for (let i = 0; i < moves; i++) await move(game, hand);
  for (let i = 0; i < 2 * hints; i++)
    await game.evaluate((element: HTMLElement & { hint(): void }) => element.hint());
  await page.waitForTimeout(wait);
  const session = await context.newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 85 });
  writeFileSync(join(FOLDER, `${tag}.webp`), data, 'base64');
  await context.close();
}
await Promise.all([browser.close(), site.stop()]);

/** Draws the install icons from the logo, and a shortcut icon from each game's card. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { launchOptions } from './browser.ts';
import { ROOT, shortcutIconOf, TAGS } from './project.ts';

interface Icon {
  path: string;
  size: number;
  source: string;
  /** The picture's height, as a share of the icon's. */
  scale: number;
  /** The corner radius, as a share of the size. Icons that the system masks have none. */
  rounding: number;
}

const appIcon = (name: string): string => join(ROOT, 'public/icons', `${name}.png`);

const source = 'public/logo.svg';
const icons: Icon[] = [
  ...[192, 512].flatMap((size) => [
    { path: appIcon(`any-${size}`), size, source, scale: 0.76, rounding: 0.22 },
    // A mask may cut away all but a circle of 80% of the width.
    { path: appIcon(`maskable-${size}`), size, source, scale: 0.66, rounding: 0 },
  ]),
  { path: appIcon('apple-touch-icon'), size: 180, source, scale: 0.74, rounding: 0 },
  ...TAGS.map((tag) => ({
    path: shortcutIconOf(tag),
    size: 96,
    source: `src/games/${tag}/card.svg`,
    scale: 1.4,
    rounding: 0.5,
  })),
];

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
for (const { path, size, source, scale, rounding } of icons) {
  const picture = `data:image/svg+xml;base64,${readFileSync(join(ROOT, source), 'base64')}`;
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<div style="position: fixed; inset: 0; border-radius: ${rounding * size}px;
    background: #21175c url(${picture}) center / auto ${scale * size}px no-repeat"></div>`);
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page, ViewportSize } from 'playwright-core';
import { ROOT } from '../../scripts/project.ts';
import type { Inspection } from './inspect.ts';

export const SHEETS = join(ROOT, '.cache/screens');
const SHEET = { width: 2000, height: 1600 };
const [GAP, CAPTION] = [8, 16];
/** Of a screen that scrolls. */
const MOST_VIEWS = 3;

export type Screen = Inspection & { name: string };

/** Lays the screens out side by side on as many sheets as it takes, with those that have a fault framed in red. */
export async function writeSheets(
  page: Page,
  name: string,
  size: ViewportSize,
  screens: Screen[],
): Promise<void> {
  const width = Math.min(size.width * 0.6, 480);
  const height = (width * size.height) / size.width + CAPTION;
  const perSheet = Math.floor(SHEET.width / (width + GAP)) * Math.floor(SHEET.height / (height + GAP));
  const figures = screens.flatMap(({ name: title, views, faults }) =>
    views.slice(0, MOST_VIEWS).map(
      (
        view,
        index,
      ) => `<figure style="margin: 0; width: ${width}px; color: ${faults.length > 0 ? '#f44' : '#fff'}">
        <figcaption style="overflow: hidden; white-space: nowrap">${title}${index ? ', scrolled' : ''}</figcaption>
        <img style="display: block; width: 100%; outline: 1px solid" src="data:image/jpeg;base64,${view}">
      </figure>`,
    ),
  );
  mkdirSync(SHEETS, { recursive: true });
  await page.setViewportSize({ width: SHEET.width + GAP, height: 100 });
  for (let sheet = 1; figures.length > 0; sheet++) {
    await page.setContent(
      `<body style="display: flex; flex-wrap: wrap; gap: ${GAP}px; background: #333; font: 12px sans-serif">
      ${figures.splice(0, perSheet).join('')}`,
    );
    // Chromium can refuse to capture a page that it has not painted yet.
    await page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
    await page.screenshot({ path: join(SHEETS, `${name}-${sheet}.png`), fullPage: true });
  }
}

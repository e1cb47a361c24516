// How long a player waits for the hub and for a win's reward, on a profile with history and on one without.
import { chromium, type Page } from 'playwright-core';
import { launchOptions } from '../../../scripts/browser.ts';
import { win } from '../../games/zig-zag/bot.ts';
import { PHONE } from '../../support/browser.ts';
import { finger } from '../../support/gestures.ts';
import { type Visit, WATCH_VISIT } from '../home.ts';
import { median, type Row } from '../report.ts';
import { NO_LEADERBOARDS, type Transfers } from './transfers.ts';

const ROUNDS = 21;
/** Past any that the player has won. */
const FRESH_LEVEL = 900_000;

const WATCH_FINISH = `addEventListener('game-end', () => {
  const start = performance.now();
  window.finish = new Promise((resolve) =>
    new MutationObserver(() => document.querySelector('.game-toast') && resolve(performance.now() - start))
      .observe(document.body, { childList: true, subtree: true }));
})`;

const WAITS: Record<string, (page: Page, url: string, round: number) => Promise<number>> = {
  async 'Until home shows the stars and where each game stands'(page, url) {
    await page.goto(url, { waitUntil: 'commit' });
    return (await page.evaluate<Visit>('visit')).filled;
  },
  async 'From a level’s last move to the news of its pay'(page, url, round) {
    await page.goto(`${url}#/zig-zag?level=${FRESH_LEVEL + round}`);
    await page.locator('.surface.playing').waitFor();
    await win(page.locator('zig-zag'), await finger(page));
    return page.evaluate<number>('finish');
  },
};

/** In turns, so that the machine's load touches both alike. */
export async function compareWaits(empty: Transfers, veteran: Transfers): Promise<Row[]> {
  const options = { ...launchOptions(), ...PHONE, reducedMotion: 'reduce', serviceWorkers: 'block' } as const;
  const contexts = await Promise.all(
    [empty, veteran].map(({ folder }) => chromium.launchPersistentContext(folder, options)),
  );
  for (const context of contexts) await context.addInitScript(NO_LEADERBOARDS + WATCH_VISIT + WATCH_FINISH);
  const rows: Row[] = [];
  for (const [what, time] of Object.entries(WAITS)) {
    const times: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, context] of contexts.entries()) {
        const [page] = context.pages();
        times[index].push(await time(page, empty.url, round));
        await page.goto('about:blank');
      }
    const [without, withYears] = times.map(median);
    rows.push({
      measure: `${what}: ten years against none (${without.toFixed(0)} ms)`,
      ours: withYears / without,
      unit: '×',
      atMost: 1.2,
    });
  }
  await Promise.all(contexts.map((context) => context.close()));
  return rows;
}

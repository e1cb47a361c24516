import type { Page } from 'playwright-core';
import { FORMAT } from '../../src/core/writers.ts';
import { career } from '../../src/games/number-link/career.ts';
import { type Result, type RunHead, slotOf, trackOf } from '../../src/progress/records.ts';

const game = career.tag;
const [mode] = Object.keys(career.modes);
const metrics = Object.fromEntries(Object.keys(career.metrics).map((key) => [key, 0]));

function finished(level: number): { heads: RunHead; results: Result } {
  const [run, digest, setup] = [`run-${level}`, 'end', { mode, level }];
  const report = { outcome: 'won', score: 500, stars: 3, moves: 9, time: 60, assists: 0, metrics } as const;
  const shared = { format: FORMAT, game, digest, rules: 1, report, ranked: true };
  const place = { order: level, slot: slotOf(game, setup), track: trackOf(game, mode) };
  const origin = { setup, seed: run, options: {} };
  return {
    heads: { ...shared, ...place, id: run, origin, tick: 0, stateVersion: 1, open: false },
    results: { ...shared, id: `${run}/${digest}`, run, setup, date: level * 60_000 },
  };
}

/** Visits the app, and leaves it the records of that many won levels. Their logs, which home never reads, are left out. */
export async function storeLevels(page: Page, url: string, count: number): Promise<void> {
  await page.goto(url);
  await page.getByText('Not played yet').first().waitFor();
  const levels = Array.from({ length: count }, (_, index) => finished(index + 1));
  await page.evaluate(`new Promise((resolve, reject) => {
    indexedDB.open('pocket-arcade/default').onsuccess = ({ target }) => {
      const writing = target.result.transaction(['heads', 'results'], 'readwrite');
      for (const level of JSON.parse(${JSON.stringify(JSON.stringify(levels))}))
        for (const table in level) writing.objectStore(table).put(level[table]);
      Object.assign(writing, { oncomplete: resolve, onerror: reject });
    };
  }).then(() => {})`);
}

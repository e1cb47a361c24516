// A player some weeks in, as a backup. The results are drawn at random, so their runs cannot be watched.
import type { Page } from 'playwright-core';
import { hash } from '../../src/core/random.ts';
import type { Setup } from '../../src/core/game.ts';
import { manifests } from '../../src/games/index.ts';
import { addDays, dailySetup, dayOfSetup } from '../../src/progress/days.ts';
import { coinsForStars } from '../../src/progress/stats/pay.ts';
import type { GameManifest } from '../../src/progress/game-manifest.ts';
import type { Result } from '../../src/progress/records.ts';
import { backupText } from '../progress/files.ts';

export const TODAY = '2027-03-18';
/** It has no result, so it shows the empty states. */
export const UNPLAYED = 'pixel-bazooka';
/** How many days ago each daily was done. The streak is the first five. */
const DAILIES = [0, 1, 2, 3, 4, 8, 9, 11, 12, 15, 20];

function resultOf(manifest: GameManifest, setup: Setup, daysAgo: number): Result {
  const run = `${manifest.tag}-${setup.seed ?? setup.mode}-${daysAgo}`;
  const draw = (salt: number, below: number) => (hash(run, salt) >>> 0) % below;
  const metrics = Object.fromEntries(Object.keys(manifest.metrics).map((key, salt) => [key, draw(salt, 4)]));
  const score = 3000 - 80 * daysAgo + draw(20, 2500);
  const [stars, day] = [1 + draw(21, 3), dayOfSetup(manifest, setup)];
  return {
    format: 2,
    id: `${run}/end`,
    game: manifest.tag,
    day,
    coins: coinsForStars(manifest, setup, stars, day),
    setup,
    rules: 1,
    ranked: true,
    report: {
      outcome: 'won',
      score,
      stars,
      moves: 8 + draw(22, 40),
      assists: 0,
      time: 30 + draw(23, 200),
      metrics,
    },
    date: Date.parse(`${addDays(TODAY, -daysAgo)}T12:00Z`),
  };
}

function resultsIn(manifest: GameManifest, index: number): Result[] {
  const ordinary = Object.entries(manifest.modes)
    .slice(0, 2)
    .flatMap(([mode, { levelled }], second) =>
      Array.from({ length: second ? 3 : 24 - 3 * index }, (_, run) =>
        resultOf(manifest, { mode, ...(levelled && { level: run + 1 }) }, 24 - run),
      ),
    );
  const dailies = DAILIES.filter((ago) => index <= (ago + 2) % 6).map((ago) =>
    resultOf(manifest, dailySetup(manifest, addDays(TODAY, -ago)), ago),
  );
  return [...ordinary, ...dailies];
}

// The earlier a game is in the alphabet, the more it has been played.
const results = manifests
  .filter(({ tag }) => tag !== UNPLAYED)
  .toSorted((a, b) => a.tag.localeCompare(b.tag))
  .flatMap(resultsIn);

export const historyBackup = () => backupText({ runs: results });

/** Imports a file on the backup page, which must be open. */
export async function importBackup(page: Page, buffer: Buffer): Promise<void> {
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByText(/^Added /).waitFor();
}

export async function importHistory(page: Page, url: string): Promise<void> {
  await page.goto(`${url}#/backup`);
  await importBackup(page, Buffer.from(await historyBackup()));
}

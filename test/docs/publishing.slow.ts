// Builds a Spanish newspaper from the code blocks of docs/publishing.md, on another site than the games' server.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test, type TestContext } from 'node:test';
import type { Locator } from 'playwright-core';
import { ROOT } from '../../scripts/project.ts';
import { readTranslation } from '../../scripts/translations/files.ts';
import type { Message } from '../../src/core/catalogue.ts';
import { createTranslate } from '../../src/core/translate.ts';
import { dailyMessages } from '../../src/element/messages/daily.ts';
import { hudMessages } from '../../src/element/messages/element.ts';
import { zigZag } from '../../src/games/zig-zag/puzzle/kit.ts';
import type { Puzzle } from '../../src/games/zig-zag/puzzle/types.ts';
import { info } from '../../src/games/zig-zag/rules/info.ts';
import { shareMessages } from '../../src/progress/messages/share.ts';
import { win } from '../games/zig-zag/bot.ts';
import { spawnServer } from '../server/process.ts';
import { boardStateOf } from '../support/board.ts';
import { collectErrors, launch, launchBlind, PHONE } from '../support/browser.ts';
import { handInside } from '../support/frame.ts';
import { snapshotOf, statusOf, whenReady } from '../support/game.ts';
import { finger } from '../support/gestures.ts';
import { assertShows, whenPrintable, wordsOf } from '../support/pdf.ts';
import { serve } from '../support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
// Drawing is slow without a GPU, so only the check of the colours does any.
const [drawing, blind, arcade] = await Promise.all([
  launch(),
  launchBlind(),
  spawnServer({ DATA_FILE: join(folder, 'arcade.db') }),
]);

const manual = readFileSync(join(ROOT, 'docs/publishing.md'), 'utf8').replaceAll(
  'https://your.host',
  new URL(arcade.url).origin,
);
const blocks = Object.fromEntries(
  [...manual.matchAll(/^```\w+\n\S+ (\S+).*\n([^]*?)^```/gm)].map(([, file, code]) => [file, code]),
);

const newspaper = await serve({ root: folder, csp: blocks['policy.txt'].replaceAll('\n', ' ') });
const articles = {
  tag: blocks['daily.html'],
  frame: blocks['frame.html'],
  own: blocks['daily.html'].replace(/<zig-zag.*/, blocks['own-board.html']),
};
for (const [file, code] of Object.entries(blocks)) newspaper.files.set(file, code);
for (const [name, article] of Object.entries(articles))
  newspaper.files.set(
    `${name}.html`,
    `<!doctype html><html lang="es"><meta charset="utf-8"><title>El Diario</title>
    <meta name="viewport" content="width=device-width, initial-scale=1"><h1>Pasatiempos</h1>${article}`,
  );

after(async () => {
  await Promise.all([drawing.close(), blind.close(), arcade.stop(), newspaper.stop()]);
  rmSync(folder, { recursive: true });
});

const spanish = readTranslation('es');
const inSpanish = (message: Message) => {
  assert.ok(spanish[message.code], `${message.code} is translated`);
  return createTranslate('es', spanish)(message);
};

const button = (game: Locator, label: Message) => game.getByRole('button', { name: inSpanish(label) });

/** A reader in Mexico, whose browser is in English. It is Sunday there, and already Monday in Madrid. */
async function reader(t: TestContext, article: keyof typeof articles, browser = blind) {
  const context = await browser.newContext({
    ...PHONE,
    viewport: { width: 360, height: 680 },
    reducedMotion: 'reduce',
    timezoneId: 'America/Mexico_City',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  t.after(() => context.close());
  await context.clock.setSystemTime('2027-03-15T01:00Z');
  const page = await context.newPage();
  const errors = collectErrors(page);
  const isFramed = article === 'frame';
  const game = (isFramed ? page.frameLocator('iframe') : page).locator('zig-zag');
  const hand = isFramed ? handInside(page.locator('iframe'), await finger(page)) : await finger(page);
  // Another name for the loopback address makes it another site, whose frames get third-party storage.
  await page.goto(`${newspaper.url.replace('127.0.0.1', 'localhost')}${article}.html?seccion=ocio`);
  await whenReady(game);

  const seesStreak = (days: number) => game.getByText(inSpanish(dailyMessages.streak({ days }))).waitFor();
  return {
    page,
    game,
    errors,
    seesStreak,
    reload: () => page.reload().then(() => whenReady(game)),
    async solve() {
      await button(game, hudMessages.playGame({ title: info.title })).tap();
      await win(game, hand);
    },
  };
}

const puzzleOf = async (game: Locator) => (await boardStateOf(game)).puzzle as Puzzle;
const seedOf = async (game: Locator) => (await snapshotOf(game)).origin.seed;

/** Each colour that the manual's style sheet names has, on screen, at least a hundredth of the game's box. */
async function assertInColours(game: Locator) {
  const counts = await game.page().evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!;
      pen.drawImage(picture, 0, 0);
      const { data } = pen.getImageData(0, 0, picture.width, picture.height);
      const shares: Record<string, number> = {};
      for (let at = 0; at < data.length; at += 4) {
        const colour = ((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]).toString(16);
        shares[colour] = (shares[colour] ?? 0) + 4 / data.length;
      }
      return shares;
    },
    [...(await game.screenshot())],
  );
  const colours = blocks['puzzle.css'].match(/(?<=#)\w{6}/g)!;
  assert.deepEqual(
    colours.filter((colour) => counts[colour] > 0.01),
    colours,
  );
  assert.equal(
    await game.locator('.frame').evaluate((it) => getComputedStyle(it).fontFamily),
    'Georgia, serif',
  );
}

/** On paper, the article is its heading and the board. */
async function assertPrints(game: Locator, puzzle: Puzzle) {
  await whenPrintable(game);
  const [heading, ...words] = wordsOf(await game.page().pdf());
  assert.equal(heading.text, 'Pasatiempos');
  assertShows(
    words,
    puzzle,
    puzzle.stops.map((cell) => [cell]),
  );
}

for (const article of ['tag', 'frame'] as const)
  test(`the newspaper’s daily, as a ${article}`, async (t) => {
    const { page, game, errors, solve, seesStreak, reload } = await reader(t, article);
    const logged: string[] = [];
    page.on('console', (message) => message.type() === 'log' && logged.push(message.text()));
    const monday = await puzzleOf(game);

    await t.test('is Madrid’s of today, in the paper’s colours', async (t) => {
      assert.equal(await seedOf(game), 'daily-2027-03-15');
      const seen = await reader(t, article, drawing);
      await assertInColours(seen.game);
      assert.deepEqual(seen.errors, []);
    });

    await t.test('prints as the same board', () => assertPrints(game, monday));

    await t.test('is solved in Spanish, and stays so after a reload', async () => {
      await solve();
      await seesStreak(1);
      assert.deepEqual(logged, article === 'frame' ? ['Stars: 3'] : []);
      await reload();
      assert.equal(await statusOf(game), 'won');
      await seesStreak(1);
    });

    await t.test('is shared in Spanish, with the article’s link', async () => {
      await button(game, dailyMessages.share).tap();
      await button(game, dailyMessages.copied).waitFor();
      const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
      assert.deepEqual(lines.slice(2), [inSpanish(shareMessages.tries({ tries: 1 })), page.url()]);
    });

    await t.test('is new the next day, for a streak of two', async () => {
      await page.clock.setSystemTime('2027-03-16T01:00Z');
      await reload();
      assert.equal(await seedOf(game), 'daily-2027-03-16');
      assert.notDeepEqual(await puzzleOf(game), monday);
      await solve();
      await seesStreak(2);
    });

    assert.deepEqual(errors, []);
  });

test('the editor’s own board stands in on its day, on screen and on paper', async (t) => {
  const { page, game, errors, solve, seesStreak, reload } = await reader(t, 'own');
  await page.clock.setSystemTime('2027-03-17T18:00Z');
  await reload();
  const board = zigZag.parse(/puzzle="([^"]+)"/.exec(blocks['own-board.html'])![1]);
  assert.equal(zigZag.solve(board).count, 1);
  assert.deepEqual([await seedOf(game), await puzzleOf(game)], ['daily-2027-03-17', board]);
  await assertPrints(game, board);
  await solve();
  await seesStreak(1);
  assert.deepEqual(errors, []);
});

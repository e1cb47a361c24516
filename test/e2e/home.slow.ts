import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mergeByKeys, whenPlaying } from '../hub/playing.ts';
import {
  assertAccessible,
  button,
  goHome,
  IPHONE,
  quickPlay,
  viewport,
  visitor,
  whenFilled,
} from '../hub/visitor.ts';

const themeOf = (page) => page.locator('html').getAttribute('data-theme');
const whenPiecesAre = (page, state) =>
  page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll('.piece')].every(
        (piece) => (piece.getAnimations()[0]?.playState ?? 'still') === wanted,
      ),
    state,
  );

test('keys alone open a game; back, forward and unknown addresses work', async (t) => {
  const { site, page } = await visitor(t);
  await page.goto(site.url);
  await quickPlay(page).waitFor();
  // Four tabs and the theme switch come first.
  for (let stop = 0; stop < 6; stop++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const game = await whenPlaying(page);
  assert.deepEqual(await game.boundingBox(), { x: 0, y: 0, ...viewport });
  assert.equal(await page.title(), 'Number Nexus · Pocket Arcade');

  await page.goBack();
  await quickPlay(page).and(page.locator(':focus')).waitFor();
  assert.equal(await game.count(), 0);
  await page.goForward();
  await whenPlaying(page);

  await assertAccessible(page);

  await page.goto(`${site.url}#/stats`);
  await page.getByRole('link', { name: 'Dailies' }).first().press('Enter');
  await page.locator('h1:focus', { hasText: 'Dailies' }).waitFor();
  await page.goBack();
  await page.locator('[aria-current=page]:visible', { hasText: 'Stats' }).waitFor();

  await page.goto(`${site.url}#/chess`);
  await assertAccessible(page);
  assert.match(await page.getByRole('main').innerText(), /nothing at chess/);
  await page.getByRole('link', { name: 'See all games' }).click();
  await quickPlay(page).waitFor();
});

test('a link chooses the setup, and the address follows the player from there', async (t) => {
  const { site, page } = await visitor(t);
  const setupOf = (game) => game.evaluate((element) => element.snapshot().origin.setup);
  await page.goto(`${site.url}#/number-nexus?mode=timed&seed=friday`);
  const game = await whenPlaying(page);
  assert.deepEqual(await setupOf(game), { mode: 'timed', seed: 'friday' });

  await game.evaluate((element) => Object.assign(element, { mode: 'moves' }));
  await page.waitForURL(/mode=moves/);
  await page.reload();
  assert.deepEqual(await setupOf(await whenPlaying(page)), { mode: 'moves', seed: 'friday' });
});

test('the hub and the games share one theme, and gameConfig mirrors the open game', async (t) => {
  const { site, page } = await visitor(t);
  await page.goto(site.url);
  await button(page, 'Theme').press('Enter');
  await page.getByRole('radio', { name: 'Wooden' }).check();
  assert.equal(await themeOf(page), 'wooden');
  await page.keyboard.press('Escape');
  await quickPlay(page).tap();
  await whenPlaying(page);
  const { scheme, theme } = await page.evaluate(() => window.gameConfig);
  assert.deepEqual([scheme, theme], ['cosmic', 'wooden']);

  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Neon' }).check();
  await page.waitForFunction(() => window.gameConfig.theme === 'neon');
  await page.goto(`${site.url}#/`);
  await quickPlay(page).waitFor();
  assert.equal(await page.evaluate(() => 'gameConfig' in window), false);
  assert.equal(await themeOf(page), 'neon');

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.locator('html[data-theme=neon]').waitFor();
});

test('a returning player sees their game at once, and nothing shifts as progress arrives', async (t) => {
  const { site, page } = await visitor(t, IPHONE);
  await page.goto(`${site.url}#/number-nexus?mode=endless`);
  await mergeByKeys(await whenPlaying(page));
  await goHome(page);
  await page.getByText('Best').waitFor();
  await page.addInitScript(`window.shifts = [];
    new PerformanceObserver((list) => shifts.push(...list.getEntries().map((shift) => shift.value)))
      .observe({ type: 'layout-shift', buffered: true });`);
  await page.reload();
  await page.getByText('Best').waitFor();
  await page.getByText('start a streak').waitFor();
  const { y, height } = await quickPlay(page).boundingBox();
  assert.ok(
    y + height <= (await page.getByRole('navigation').boundingBox()).y,
    `The button ends at ${y + height}`,
  );
  await page.screenshot();
  assert.deepEqual(await page.evaluate(() => window.shifts), []);
});

test('the puzzle rests out of sight and under reduced motion, and a card flips before it opens', async (t) => {
  const { site, page, errors } = await visitor(
    t,
    { reducedMotion: 'no-preference' },
    { csp: "default-src 'self'" },
  );
  await page.goto(site.url);
  await whenFilled(page);
  await whenPiecesAre(page, 'running');
  const scripts = site.sent.filter(({ path }) => path.endsWith('.js')).map(({ path }) => path);
  assert.doesNotMatch(scripts.join(), /puzzles|engine|board|worker|bazooka|nexus/);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await whenPiecesAre(page, 'still');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await whenPiecesAre(page, 'running');

  const link = page.getByRole('link', { name: 'Play Zig Zag' });
  await link.scrollIntoViewIfNeeded();
  await whenPiecesAre(page, 'paused');
  const { hash, turn, top } = await link.evaluate((anchor) => {
    anchor.click();
    const [flip] = anchor.closest('.flipper').getAnimations();
    return { hash: location.hash, turn: flip.effect.getKeyframes().at(-1).transform, top: scrollY };
  });
  assert.equal(hash, '');
  assert.match(turn, /rotateY\(180deg\)/);
  await whenPlaying(page);
  assert.equal(page.workers().length, 1);
  await page.goBack();
  await page.waitForFunction((y) => scrollY === y, top);
  assert.deepEqual(errors, []);
});

test('the sky and the dailies follow the clock, and a daily deals even where workers are refused', async (t) => {
  const { site, page } = await visitor(
    t,
    { timezoneId: 'Asia/Tokyo' },
    { csp: "default-src 'self'; worker-src 'none'" },
  );
  const sky = () => page.locator('.hero').evaluate((hero) => getComputedStyle(hero).backgroundImage);
  const dailyOf = (day) => page.locator(`.today a[href^="#/number-link"][href*="${day}"]`);
  await page.clock.setFixedTime('2027-03-01T12:00+09:00');
  await page.goto(site.url);
  await dailyOf('2027-03-01').waitFor();
  const noon = await sky();

  await page.clock.setFixedTime('2027-03-02T00:30+09:00');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  assert.notEqual(await sky(), noon);
  await dailyOf('2027-03-02').tap();
  await whenPlaying(page);
});

test('axe finds no violation for a new player, whose theme follows the system', async (t) => {
  const { site, page } = await visitor(t, IPHONE);
  await page.goto(site.url);
  await whenFilled(page);
  await assertAccessible(page);
  for (const colorScheme of ['dark', 'light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
  }
});

// Real PDFs of embeds and of the studio's sheets, under a strict policy.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { numberLink } from '../../src/puzzles/index.ts';
import { boardStateOf } from '../support/board.ts';
import { DESKTOP, launch } from '../support/browser.ts';
import { resumeInMenu, start, statusOf } from '../support/game.ts';
import { type HostOptions, openHost } from '../support/host.ts';
import { assertShows, inkOf, pagesOf, textOf, whenPrintable } from '../support/pdf.ts';
import { serve } from '../support/server.ts';

const csp = "default-src 'self'; require-trusted-types-for 'script'";
const [browser, site] = await Promise.all([launch(), serve({ csp })]);
after(() => Promise.all([browser.close(), site.stop()]));

/** The game lies far below the screen, and on the second page. */
const FAR_DOWN = {
  before: '<p>News</p>',
  css: '@media screen { p { height: 3000px } } p { break-after: page } body { letter-spacing: 9px }',
};

async function open(t, options: HostOptions, today?: string) {
  const context = await browser.newContext({ ...DESKTOP, reducedMotion: 'reduce' });
  t.after(() => context.close());
  if (today) await context.clock.setFixedTime(today);
  const host = await openHost(context, site, options);
  return { ...host, context, press: (name) => host.game.getByRole('button', { name }).last().click() };
}

test('a logic board prints as its picture, unseen or under a dialog', async (t) => {
  const attributes = 'mode="bridges" level="40"';
  const { page, game, errors, press } = await open(t, { tag: 'number-link', attributes, ...FAR_DOWN });
  const puzzle = numberLink.generate({ pack: 'bridges', level: 40 });
  await whenPrintable(game);
  assertShows(pagesOf(await page.pdf({ format: 'A4' }))[1], puzzle, puzzle.pairs);

  await press('Play');
  await press('Pause');
  await resumeInMenu(game).waitFor();
  assertShows(pagesOf(await page.pdf({ format: 'Letter' }))[1], puzzle, puzzle.pairs);
  assert.equal(await game.locator('.printed').isVisible(), false);
  await press('Resume');
  assert.deepEqual([await statusOf(game), errors], ['playing', []]);
});

test('an arcade game prints a frame in its own proportions, with no buttons', async (t) => {
  const css = `${FAR_DOWN.css} asteroid-dodger { height: 300px } @media screen { asteroid-dodger { width: 200px } }`;
  const { page, game, errors } = await open(t, { ...FAR_DOWN, tag: 'asteroid-dodger', css });
  const assertPrints = async () => {
    const pdf = await page.pdf({ format: 'A4' });
    const { width, height, shades } = inkOf(pdf, 2);
    assert.ok(Math.abs(width / height - 200 / 300) < 0.02, `${width}×${height}`);
    assert.ok(shades > 50, 'It is blank.');
    assert.deepEqual(pagesOf(pdf)[1], []);
  };
  await assertPrints();
  await game.getByRole('button', { name: 'Play' }).click();
  await game.getByRole('button', { name: 'Pause' }).click();
  await resumeInMenu(game).waitFor();
  await assertPrints();
  assert.deepEqual(errors, []);
});

test('the studio prints a week of dailies in place of the page, and then gives the page back', async (t) => {
  const options = { tag: 'number-link', attributes: 'level="1"', before: '<p>News</p>' };
  const { page, game, context, errors, press } = await open(t, options, '2027-03-17T12:00Z');
  await page.evaluate('void (window.asked = new Promise((resolve) => (window.print = resolve)))');
  await start(game);
  for (const name of ['Levels', /^Studio/, 'My boards', 'Print a week']) await press(name);
  await page.evaluate('asked');

  const daily = await openHost(context, site, { tag: 'number-link', attributes: 'daily="2027-03-17"' });
  const { puzzle } = await boardStateOf(daily.game);
  for (const format of ['A4', 'Letter']) {
    const pages = pagesOf(await page.pdf({ format }));
    const days = pages.map((words) => textOf(words).match(/\w+day/g)!.length);
    assert.deepEqual(days, [4, 3, 7], format);
    assert.match(textOf(pages[0]), /^Number Link .*Paths never cross\. Use every cell\./);
    assert.match(textOf(pages[2]), /^Answers/);
    assert.doesNotMatch(textOf(pages.flat()), /News/);
    const captionOf = (day: string) => pages[0].find(({ text }) => text.startsWith(day))!;
    const [top, bottom] = [captionOf('Wednesday').y + 5, captionOf('Friday').y - 5];
    const firstBoard = pages[0].filter(({ x, y }) => x < 298 && y > top && y < bottom);
    assertShows(firstBoard, puzzle, puzzle.pairs);
  }

  await page.keyboard.press('Shift');
  assert.match(textOf(pagesOf(await page.pdf())[0]), /^News/);
  assert.deepEqual(errors, []);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importHistory } from '../hub/player-history.ts';
import { whenPlaying } from '../hub/playing.ts';
import { assertAccessible, pauseAndTap, visitor } from '../hub/visitor.ts';
import { goToAddress } from '../support/address.ts';

const coinsOf = async (page) => Number(await page.locator('.wallet-coins b').innerText());
const artSent = (site, name) => site.sent.some(({ path }) => path.includes(`/${name}-`));

test('a look is previewed, bought once, and worn in its game, which loads no other', async (t) => {
  const { site, page, errors } = await visitor(t);
  await importHistory(page, site.url);
  await goToAddress(page, '#/shop?game=asteroid-dodger');
  const coins = await coinsOf(page);
  await page.getByRole('button', { name: 'Saucer' }).tap();
  await page.getByRole('img', { name: 'Preview of Saucer' }).locator('canvas').waitFor();
  await assertAccessible(page);
  await pauseAndTap(page, 'Buy for 250 coins');
  await page.getByText('Saucer is in use.').waitFor();
  await page
    .locator('.wallet-coins')
    .getByText(String(coins - 250))
    .waitFor();

  site.sent.length = 0;
  await page.goto('about:blank');
  await page.goto(`${site.url}#/asteroid-dodger`);
  await whenPlaying(page);
  assert.equal(await page.evaluate(() => window.gameConfig.ship), 'saucer');
  assert.deepEqual([artSent(site, 'saucer'), artSent(site, 'rocket')], [true, false]);
  assert.deepEqual(errors, []);
});

test('a new player sees what a look lacks, and can swap a mission', async (t) => {
  const { site, page, errors } = await visitor(t);
  await page.goto(`${site.url}#/shop?game=bounce-ball`);
  await page.getByRole('button', { name: 'Billiards' }).tap();
  await page.getByText('You need 100 more.').waitFor();
  assert.equal(await page.getByRole('button', { name: 'Buy' }).count(), 0);
  await pauseAndTap(page, 'Close');

  await goToAddress(page, '#/');
  await page.locator('footer').scrollIntoViewIfNeeded();
  await pauseAndTap(page, 'Swap the mission: Win 3 levels');
  await pauseAndTap(page, 'Swap it');
  await page.locator('.missions').getByText('Zig Zag').waitFor();
  assert.deepEqual(errors, []);
});

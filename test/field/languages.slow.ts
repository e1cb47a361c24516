import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { snapshotOf } from '../../src/core/formats.ts';
import { TRANSLATED } from '../../src/core/languages.ts';
import { showGameIn } from '../screens/language.ts';
import { sampleRun } from '../support/all-games.ts';
import { beginRun } from '../support/bot.ts';
import { launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { type Game, start, whenReady } from '../support/game.ts';
import { openHost } from '../support/host.ts';
import { PSEUDO_LANGUAGE, pseudo, untranslatedText, usePseudoLanguage } from '../support/pseudo-language.ts';
import { serve } from '../support/server.ts';
import { assertTakesMove, embedOf, forEachGameAndExpansion, holdTimeIfFast, pause } from './games.ts';

const [browser, site] = await Promise.all([launchBlind(), serve()]);
after(() => Promise.all([browser.close(), site.stop()]));

async function newContext(t, asDefault = true) {
  const context = await browser.newContext(SMALL_PHONE);
  t.after(() => context.close());
  await usePseudoLanguage(context, asDefault);
  return context;
}

forEachGameAndExpansion('no text of an element bypasses the catalogue', async (t, subject) => {
  const context = await newContext(t);
  await holdTimeIfFast(subject, context);
  const { page, game, errors } = await openHost(context, site, embedOf(subject, 'storage="off"'));
  const found = new Set<string>();
  const look = async () => {
    await game.evaluate(() => new Promise(requestAnimationFrame));
    for (const text of await untranslatedText(page)) found.add(text);
  };
  const menu = game.locator('.scrim.menu');

  await look();
  await start(game);
  await assertTakesMove(subject, game);
  if (subject.hint) await game.evaluate((element: Game & { hint(): Promise<void> }) => element.hint());
  await look();

  await pause(game);
  await menu.waitFor();
  await look();
  const offered = await menu
    .getByRole('button')
    .evaluateAll((all) => all.map((it) => it.ariaLabel ?? it.textContent));
  const dialogs = subject.mode
    ? [subject.manifest.modes[subject.mode].label.english]
    : ['Settings', 'Levels', 'Packs', 'Free play', 'Your own board', 'Level editor'];
  for (const label of ['How to play', ...dialogs]) {
    const index = offered.findIndex((text) => text!.trim().startsWith(pseudo(label)));
    if (index < 0) continue;
    await menu.getByRole('button').nth(index).dispatchEvent('click');
    await menu.waitFor({ state: 'detached' });
    await game.getByText(pseudo('Loading')).waitFor({ state: 'detached' });
    // The editor opens with a dialog of its own over it.
    while ((await menu.count()) === 0) {
      await look();
      await game
        .getByRole('button', { name: pseudo('Close') })
        .last()
        .dispatchEvent('click');
    }
  }

  const run = beginRun(subject.definition, subject.definition.daily.setup(0));
  subject.play(run);
  await game.evaluate(
    (element: Game, text) => element.restore(JSON.parse(text)),
    JSON.stringify(snapshotOf(run)),
  );
  await game.locator('.scrim.result, .scrim.ending').waitFor();
  await game.evaluate((element: Game) => element.watch('{').catch(() => {}));
  await game.locator('.notice').waitFor();
  await look();
  assert.deepEqual([[...found], errors], [[], []]);
});

test('in every language, the widest figures leave Settings in its place on a narrow phone', async (t) => {
  const page = await browser.newPage({ ...SMALL_PHONE, viewport: { width: 360, height: 640 } });
  t.after(() => page.close());
  await page.goto(`${site.url}#/number-nexus`);
  const game = page.locator('number-nexus');
  await whenReady(game);
  await game.evaluate(
    (element: Game, text) => element.restore(JSON.parse(text)),
    JSON.stringify(snapshotOf(sampleRun('number-nexus'))),
  );
  await game.locator('.scrim.result').waitFor();
  for (const language of ['en', ...TRANSLATED]) {
    await showGameIn(page, language);
    const { x, width } = (await game.locator('.hud .end').boundingBox())!;
    assert.ok(x >= 5 && x + width <= 355, `${language}: ${x} to ${x + width}`);
  }
});

test('two elements on a page differ in language, each following its nearest lang', async (t) => {
  const context = await newContext(t, false);
  const { page } = await openHost(context, site, { tag: 'zig-zag', attributes: 'storage="off"' });
  await page.evaluate((language) => {
    const host = document.body.appendChild(
      Object.assign(document.createElement('section'), { lang: language }),
    );
    host.attachShadow({ mode: 'open' }).innerHTML = '<zig-zag storage="off"></zig-zag>';
  }, PSEUDO_LANGUAGE);
  const [first, second] = await page.locator('zig-zag').all();
  await Promise.all([first, second].map(whenReady));
  await first.getByRole('button', { name: 'Play Zig Zag' }).waitFor();
  await second.getByRole('button', { name: pseudo('Play Zig Zag') }).waitFor();
  assert.ok((await untranslatedText(page)).includes('Play Zig Zag'));

  await first.evaluate((element: HTMLElement, language) => (element.lang = language), PSEUDO_LANGUAGE);
  await second.evaluate((element: HTMLElement) => (element.lang = 'tlh'));
  await first.getByRole('button', { name: pseudo('Play Zig Zag') }).waitFor();
  await second.getByRole('button', { name: 'Play Zig Zag' }).waitFor();
  assert.equal(await second.getByRole('application').getAttribute('lang'), 'en');
});

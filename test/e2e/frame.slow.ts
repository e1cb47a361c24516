import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test, type TestContext } from 'node:test';
import { unzipSync } from 'fflate';
import { readTranslation } from '../../scripts/translations/files.ts';
import { move, win } from '../games/zig-zag/bot.ts';
import { assertAccessible, button, visitor } from '../hub/visitor.ts';
import { handInside, recordMessages } from '../support/frame.ts';
import { inputsOf, snapshotOf, start, whenReady } from '../support/game.ts';
import { finger } from '../support/gestures.ts';
import { serve } from '../support/server.ts';

const STRICT = { cors: true, csp: "default-src 'self'; require-trusted-types-for 'script'" };

/** The games on one site under a strict policy, and a publisher's page on another. */
async function publisher(t: TestContext) {
  const visit = await visitor(t, { permissions: ['clipboard-read', 'clipboard-write'] }, STRICT);
  const { page, site } = visit;
  const blog = await serve();
  t.after(() => blog.stop());
  const posted = await recordMessages(page);
  const frame = page.frameLocator('iframe');
  const publish = (markup: string) => {
    blog.files.set(
      'post.html',
      `<!doctype html><meta name="viewport" content="width=device-width">${markup}`,
    );
    return page.goto(`${blog.url}post.html`);
  };
  return {
    ...visit,
    blog,
    frame,
    posted,
    publish,
    game: frame.locator('zig-zag'),
    hand: handInside(page.locator('iframe'), await finger(page)),
    open: (query: string, attributes = '') =>
      publish(
        `<iframe width="300" height="450" src="${site.url}embed/frame.html?${query}" ${attributes}></iframe>`,
      ),
  };
}

test('the frame’s address', async (t) => {
  const { page, site, blog, frame, game, posted, open, errors } = await publisher(t);
  const attributes = () =>
    game.evaluate((it) => Object.fromEntries([...it.attributes].map(({ name, value }) => [name, value])));

  await t.test('sets attributes, language and colours, whose # may be bare', async () => {
    await open(
      'game=zig-zag&level=3&muted&autoplay=false&lang=de&utm_source=x&board=eee&path=#f00&text=rgb(0,0,9)',
    );
    await game.locator('.frame[lang=de]').waitFor();
    assert.deepEqual(await attributes(), {
      level: '3',
      muted: '',
      storage: 'frame/default',
      style: '--arcade-text: rgb(0,0,9); --arcade-board: #eee; --arcade-path: #f00;',
    });
    assert.deepEqual((await posted('game-status'))[0].setup, { mode: 'levels', level: 3 });
  });

  await t.test('passes nothing but values, and names what it leaves out', async () => {
    const refused = {
      'share-url': 'javascript:void 0',
      accent: 'red; background: blue',
      surface: 'url(a.png)',
      scenery: 'var(--none, url(a.png))',
      board: 'reddish',
      font: 'serif } * { display: none',
    };
    const unknown = { onclick: 'void 0', style: 'display: none', hidden: '' };
    await open(`game=zig-zag&daily&storage=default&${new URLSearchParams({ ...refused, ...unknown })}`);
    await whenReady(game);
    assert.deepEqual(await attributes(), { daily: '', storage: 'frame/default', 'share-url': blog.url });
    assert.deepEqual(
      (await posted('game-error', 6)).map(({ code, fatal, message }) => [code, fatal, message.split('"')[1]]),
      Object.keys(refused).map((name) => ['bad-attribute', false, name]),
    );
  });

  await t.test('loads no script but a game’s', async () => {
    site.sent.length = 0;
    await open('game=../sw');
    await frame.getByRole('alert').getByText('"game" must be one of number-nexus').waitFor();
    assert.equal((await posted('game-error'))[0].fatal, true);
    assert.deepEqual(
      site.sent.filter(({ path }) => !path.startsWith('embed/frame')),
      [],
    );
  });

  assert.deepEqual(errors, []);

  await t.test('says so in the reader’s language if the game’s script does not come', async () => {
    await page.route('**/zig-zag.js', (route) => route.abort());
    await open('game=zig-zag');
    await frame.getByRole('alert').getByText('did not load').waitFor();
    assert.equal((await posted('game-error'))[0].code, 'load-failed');
    await open('game=zig-zag&lang=es-MX');
    await frame
      .locator('[role=alert][lang=es]')
      .getByText(readTranslation('es')['hub.embed.notLoaded'])
      .waitFor();
  });
});

test('a sandbox, which has no storage, worker or clipboard, still gives a daily to solve and share', async (t) => {
  const { game, hand, posted, open } = await publisher(t);
  await open('game=zig-zag&daily&share-url=https://paper.example/puzzle', 'sandbox="allow-scripts"');
  await whenReady(game);
  assert.equal((await posted('game-error'))[0].code, 'storage-unavailable');
  await button(game, 'Dismiss').tap();
  await start(game);
  await button(game, 'Hint').tap();
  assert.equal((await posted('game-assist'))[0].kind, 'hint');
  await posted('game-hint');
  await win(game, hand);
  assert.equal((await posted('game-end'))[0].outcome, 'won');
  await button(game, 'Share').tap();
  assert.match(await game.getByRole('textbox').inputValue(), /\nhttps:\/\/paper\.example\/puzzle$/);
});

test('the Embed page', async (t) => {
  const { page, site, blog, game, hand, publish, errors } = await publisher(t);
  const lookOf = (element) =>
    element.evaluate((it) => {
      const style = getComputedStyle(it);
      const look = ['path', 'font'].map((name) => style.getPropertyValue(`--arcade-${name}`));
      return [it.daily, it.timeZone, it.closest('[lang]').lang, it.theme, ...look];
    });
  const chosen = ['', 'Europe/Berlin', 'de', 'plain', '#008040', '"Times New Roman", serif'];

  await page.goto(`${site.url}#/embed`);
  const form = page.getByRole('form');
  await form.getByRole('combobox', { name: 'Game' }).selectOption('zig-zag');
  await form.getByLabel('Daily').check();
  await form.getByLabel('Time zone').selectOption('Europe/Berlin');
  await form.getByLabel('Language').selectOption('Deutsch');
  await form.getByLabel('Your own colours').check();
  await form.getByLabel('Path').fill('#008040');
  await form.getByLabel('Typeface').fill('"Times New Roman", serif');
  await form.getByLabel('Height').fill('440');
  await form.getByLabel('Embed as').selectOption('frame');
  await whenReady(page.locator('zig-zag'));
  assert.deepEqual(await lookOf(page.locator('zig-zag')), chosen);
  const snippet = await page.getByLabel('HTML to paste').inputValue();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Zip for a game portal').tap(),
  ]);
  const examples = await page
    .getByRole('link', { name: 'Examples' })
    .evaluate((it: HTMLAnchorElement) => it.href);

  await t.test('writes a frame that is as its preview', async () => {
    await publish(snippet);
    await whenReady(game);
    assert.deepEqual(await lookOf(game), chosen);
  });

  await t.test('packs a zip that plays from any folder, and needs nothing else', async () => {
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync(await download.path()))))
      blog.files.set(`games/7/${path}`, Buffer.from(bytes));
    site.sent.length = 0;
    await publish('<iframe width="300" height="450" src="games/7/index.html?game=7"></iframe>');
    await whenReady(game);
    assert.deepEqual(await lookOf(game), chosen);
    await start(game);
    await move(game, hand);
    assert.equal((await inputsOf(game)).length, 1);
    assert.deepEqual(site.sent, []);
  });

  await t.test('links to examples that all play', async () => {
    await page.goto(examples);
    const games = [
      ...(await page.locator('.stage > :not(iframe)').all()),
      page.frameLocator('iframe').locator('body > *'),
    ];
    assert.equal(games.length, 4);
    for (const each of games) await whenReady(each);
    assert.equal((await snapshotOf(games[1])).origin.setup.mode, 'custom');
    await page.getByText('game-status').waitFor();
    await assertAccessible(page);
  });

  assert.deepEqual(errors, []);
});

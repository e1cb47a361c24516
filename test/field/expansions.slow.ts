// How a player comes to a mode with rules of its own, on the production build.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/project.ts';
import { startLeaderboardServer } from '../hub/leaderboard-server.ts';
import { TODAY } from '../hub/player-history.ts';
import { assertAccessible, goHome, scriptsWith, visitor } from '../hub/visitor.ts';
import { ALL_EXPANSIONS, begin, finish, gameOf, type TestedGame } from '../support/all-games.ts';
import { type Game, snapshotOf, whenReady } from '../support/game.ts';
import { waitOutDoubleTap } from '../support/gestures.ts';
import { assertTakesMove, forEachGame, leaveGame, openInApp, pause } from './games.ts';

/** The names of its catalogues of messages, which mark its scripts. */
function marksOf({ tag, mode }: TestedGame): string[] {
  const folder = join(ROOT, 'src/games', tag, mode!, 'messages');
  const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  return [...texts.join('').matchAll(/defineMessages\('([^']+)'/g)].map(([, name]) => `\`${name}\``);
}

forEachGame(
  'a new mode',
  async (t, subject) => {
    const { tag, mode, manifest } = subject;
    const { site, page, errors } = await visitor(t);
    const game = page.locator(tag);
    const [classic] = Object.keys(manifest.modes);
    const notice = page.getByRole('link', { name: `New: ${manifest.modes[mode!].label.english}` });
    const loaded = (marks: string[]) => {
      const paths = site.sent.map(({ path }) => path);
      return marks.flatMap((mark) => scriptsWith(mark, paths));
    };
    const modeShown = async () => {
      await whenReady(game);
      return (await snapshotOf(game)).origin.setup.mode;
    };
    const card = page.locator('.card', { hasText: manifest.title.english });

    await t.test('a player of the game stays in their mode, and loads none of its code', async () => {
      await page.goto(site.url);
      await assertTakesMove(gameOf(tag), await openInApp(page, subject, { mode: classic }));
      await pause(game);
      await game.locator('.featured .new').waitFor();
      await leaveGame(page);
      await notice.waitFor();
      await card.locator('.button').tap();
      assert.equal(await modeShown(), classic);
      assert.deepEqual(loaded(marksOf(subject)), []);
    });

    await t.test('its card leads to it once, and its map loads when it is opened', async () => {
      await leaveGame(page);
      await notice.tap();
      assert.equal(await modeShown(), mode);
      assert.notDeepEqual(loaded(marksOf(subject)), []);
      await page.waitForFunction((name) => document.querySelector<Game>(name)?.status === 'playing', tag);
      await waitOutDoubleTap(page);
      await assertTakesMove(subject, game);
      await pause(game);
      assert.deepEqual(loaded(['dialogs.map']), []);
      await game.locator('.featured').dispatchEvent('click');
      await game.getByRole('button', { name: /^Level 2, locked/ }).waitFor();
      if (subject === ALL_EXPANSIONS[0]) await assertAccessible(page);
      await game.getByRole('button', { name: 'Close' }).dispatchEvent('click');
      await pause(game);
      await goHome(page);
      await card.locator('.progress', { hasText: manifest.modes[mode!].label.english }).waitFor();
      assert.equal(await notice.count(), 0);
    });

    assert.deepEqual(errors, []);
    if (manifest.startMode !== mode) return;

    await t.test('a new player starts in it', async (each) => {
      const other = await visitor(each);
      await other.page.goto(`${other.site.url}#/${tag}`);
      await whenReady(other.page.locator(tag));
      assert.equal((await snapshotOf(other.page.locator(tag))).origin.setup.mode, mode);
    });
  },
  ALL_EXPANSIONS,
);

test('a mode’s leaderboard is chosen on the stats page, and its rows can be watched', async (t) => {
  const [{ server, url, enter, stop }, { page }] = await Promise.all([
    startLeaderboardServer(TODAY),
    visitor(t),
  ]);
  t.after(stop);
  const setup = { mode: 'constellations', level: 1 };
  await enter(await server.signUp('Vera'), finish(begin('number-nexus', setup)));
  await page.goto(`${url}#/stats?game=number-nexus&scope=world`);
  await page.getByRole('button', { name: 'Show the boards' }).click();
  await page.getByRole('radio', { name: 'All time' }).press('Space');
  await page.getByText('Your best try in Limited moves counts').waitFor();
  await page.getByRole('radio', { name: 'Constellations' }).press('Space');
  await page.getByRole('link', { name: 'Watch number 1, Vera' }).press('Enter');
  const game = page.locator('number-nexus');
  await whenReady(game);
  await page.waitForFunction(() => document.querySelector<Game>('number-nexus')!.status === 'watching');
  assert.deepEqual((await snapshotOf(game)).origin.setup, setup);
});

// Other people's boards, through the paste box and the `puzzle` attribute.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { numberLink } from '../../src/games/number-link/puzzle/kit.ts';
import { gameOf } from '../support/all-games.ts';
import { boardStateOf } from '../support/board.ts';
import { launchBlind, PHONE } from '../support/browser.ts';
import { start } from '../support/game.ts';
import { openHost } from '../support/host.ts';
import { serve } from '../support/server.ts';
import { embedOf } from './games.ts';

const [browser, site] = await Promise.all([launchBlind(), serve()]);
after(() => Promise.all([browser.close(), site.stop()]));

const HEXAGONS = 'hex\n1 ._ 1\n2 . 2';
const BOARDS = ['A...A\nB..BC\nC....', '# 7 #\n3 + 3\n# 7 #', 'A.A\nB.B'];

test('a shaped board opens, and one of several pasted boards is chosen and played', async () => {
  const context = await browser.newContext({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });
  const attributes = `storage="off" muted puzzle="${HEXAGONS}"`;
  const { page, game } = await openHost(
    context,
    site,
    embedOf({ ...gameOf('number-link'), calmAttributes: '' }, attributes),
  );
  await start(game);
  assert.deepEqual((await boardStateOf(game)).puzzle, numberLink.parse(HEXAGONS));

  const button = (name: string | RegExp) => game.getByRole('button', { name }).last();
  await button(/^(Levels|Packs)$/).tap();
  await button('Your own board').tap();
  const box = await game.getByRole('textbox').elementHandle();
  await page.waitForFunction((field) => (field as HTMLTextAreaElement).value.includes('hex'), box);
  await page.evaluate((text) => navigator.clipboard.writeText(text), BOARDS.join('\n\n'));
  await game.getByRole('textbox').press('ControlOrMeta+a');
  await game.getByRole('textbox').press('ControlOrMeta+v');
  await game.getByText('The text holds 3 boards').waitFor();
  await game.getByRole('combobox').selectOption({ index: 2 });
  await button('Previous board').tap();
  assert.equal(await game.getByRole('textbox').inputValue(), BOARDS[1]);
  await button(/^\s*Play\s*$/).tap();
  await game.getByRole('textbox').waitFor({ state: 'detached' });
  await game.evaluate((element: HTMLElement & { ready: Promise<unknown> }) => element.ready.then(() => {}));
  assert.deepEqual((await boardStateOf(game)).puzzle, numberLink.parse(BOARDS[1]));
});

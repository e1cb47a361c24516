// Each check must be able to fail. These plant a fault in a sound screen, and expect it to be reported.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import type { Browser } from 'playwright-core';
import type { Site } from '../support/server.ts';
import { openEditor } from './editor-tour.ts';
import { openGame, openTab, type Tab } from './tab.ts';
import { buttonIn, press } from './tour.ts';
import { VARIANTS } from './variants.ts';

const PALETTE = /^invisible: button "Barrel"/m;

/** What is wrong, the styles that do it to the editor, and the report. */
const FAULTS: [string, string, RegExp][] = [
  [
    'the soil under the game’s picture paints over the tools',
    `.picture::after { content: ''; position: absolute; inset: calc(100% - 1px) 0 auto; height: 100%; background: #38221a }`,
    PALETTE,
  ],
  ['words have the colour of their ground', '.palette button { color: var(--paper) }', PALETTE],
  ['a control is transparent', '.palette button { opacity: 0 }', PALETTE],
  [
    'a clear layer takes the taps',
    `.workspace::after { content: ''; position: absolute; inset: 0 }`,
    /^covered: .* by div.workspace/m,
  ],
  ['two buttons run together', '.top .primary { margin-left: -20px }', /^overlapping: .*"Share"/m],
  [
    'a button lies past the edge',
    '.top .primary { translate: 30px }',
    /^clipped: button.primary.* scrolled/m,
  ],
  [
    'a button has no height',
    '.palette button { height: 0; padding: 0 }',
    /^clipped: button "Barrel" has no size/m,
  ],
  [
    'a label is wider than its button',
    '.palette button { font-size: 30px }',
    /^clipped: span "Power-up" runs out/m,
  ],
  [
    'the chosen tool looks like the others',
    '.bar [aria-pressed] { background: none; color: inherit }',
    /^invisible: button "Block" looks the same/m,
  ],
];

export function testPlantedFaults(browser: Browser, site: Site): void {
  describe('planted faults', () => {
    const variant = { ...VARIANTS.find(({ name }) => name === '390x844')!, embed: true };
    let tab: Tab;
    before(async () => {
      tab = await openTab(browser, variant);
      await openGame(tab.page, site, 'pixel-bazooka', variant);
      await press(buttonIn(await openEditor(tab.page), 'New level'));
    });
    after(() => tab.page.context().close());

    async function faultsWith(css: string): Promise<string> {
      const style = await tab.page.locator('.editor').evaluateHandle((editor, text) => {
        const textContent = `.frame .editor { ${text} }`;
        return editor.appendChild(Object.assign(document.createElement('style'), { textContent }));
      }, css);
      const { faults } = await tab.inspect(true);
      await style.evaluate((element) => element.remove());
      return faults.join('\n');
    }

    test('with none planted, none is reported', async () => assert.equal(await faultsWith(''), ''));
    for (const [fault, css, report] of FAULTS)
      test(fault, async () => assert.match(await faultsWith(css), report));
  });
}

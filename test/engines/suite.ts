import { test } from 'node:test';
import { catalogue } from '../../src/hub/catalogue.ts';
import { serve } from '../support/server.ts';
import { launchApart } from './desktop.ts';
import { launchFirefox } from './firefox.ts';
import { checkGame } from './games.ts';
import { checkHub } from './hub.ts';
import { recordingsOf } from './recordings.ts';
import { Tab } from './tab.ts';
import { launchWebKit } from './webkit.ts';

const LAUNCHERS = { Firefox: launchFirefox, WebKitGTK: launchWebKit };
const games = catalogue.map(({ tag }) => ({ tag, recordings: recordingsOf(tag) }));

for (const [name, launch] of Object.entries(LAUNCHERS)) {
  test(name, async (t) => {
    const site = await serve({ csp: "default-src 'self'" });
    t.after(site.stop);
    const engine = await launchApart(launch);
    t.after(engine.close);
    await engine.resize(480, 640);
    const tab = new Tab(engine, site);
    for (const { tag, recordings } of games)
      await t.test(tag, (each) => checkGame(each, tab, tag, recordings));
    // Last, since its service worker would answer for the embeds' pages too.
    await t.test('the hub', (each) => checkHub(each, tab));
  });
}

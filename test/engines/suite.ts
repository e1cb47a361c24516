import { test } from 'node:test';
import { GAMES_AND_EXPANSIONS, nameOf, sampleRun } from '../support/all-games.ts';
import { serve } from '../support/server.ts';
import { launchOnOwnDisplay } from './virtual-display.ts';
import { launchFirefox } from './firefox.ts';
import { checkGame } from './games.ts';
import { checkHub } from './hub.ts';
import { Tab } from './tab.ts';
import { launchWebKit } from './webkit.ts';

const LAUNCHERS = { Firefox: launchFirefox, WebKitGTK: launchWebKit };
const games = GAMES_AND_EXPANSIONS.map((subject) => {
  const { tag, mode, definition, engineRuns } = subject;
  const runs = engineRuns?.().filter(({ setup }) => definition.expansionOf?.(setup) === mode) ?? [];
  return { subject, recordings: runs.length > 0 ? runs : [sampleRun(tag, mode)] };
});

for (const [name, launch] of Object.entries(LAUNCHERS)) {
  test(name, async (t) => {
    const site = await serve({ csp: "default-src 'self'" });
    t.after(site.stop);
    const engine = await launchOnOwnDisplay(launch);
    t.after(engine.close);
    await engine.resize(480, 640);
    const tab = new Tab(engine, site);
    for (const { subject, recordings } of games)
      await t.test(nameOf(subject), (each) => checkGame(each, tab, subject, recordings));
    // Last, since its service worker would answer for the embeds' pages too.
    await t.test('the hub', (each) => checkHub(each, tab));
  });
}

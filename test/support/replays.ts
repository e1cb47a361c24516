import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { optimization } from '../../scripts/bundling.ts';
import { exactPlanck } from '../../scripts/planck/plugin.ts';
import { ROOT } from '../../scripts/project.ts';
import { serve } from './server.ts';

/** The state that each replay ends in. An element shows replays only in real time, so this bundles the rules apart. */
export async function replayInBrowser(browser: Browser, tag: string, replays: string[]): Promise<unknown[]> {
  const entry = {
    replay: join(ROOT, 'src/core/replay.ts'),
    definition: join(ROOT, 'src/games', tag, 'rules/definition.ts'),
  };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [exactPlanck],
    build: { write: false, lib: { entry, formats: ['es'] }, rolldownOptions: { optimization } },
  })) as Rolldown.RolldownOutput[];

  const site = await serve();
  site.files.set('index.html', '');
  for (const file of output) if (file.type === 'chunk') site.files.set(file.fileName, file.code);
  const page = await browser.newPage();
  try {
    await page.goto(site.url);
    const states = await page.evaluate(`(async () => {
      const { runReplay } = await import('./replay.js');
      const { definition } = await import('./definition.js');
      return JSON.stringify(${JSON.stringify(replays)}.map((replay) => runReplay(definition, replay).state));
    })()`);
    return JSON.parse(states as string);
  } finally {
    await Promise.all([page.close(), site.stop()]);
  }
}

// How long the app takes to open a game, beside the same app at an earlier commit.
import type { BrowserContext } from 'playwright-core';
import { PHONE } from '../support/browser.ts';
import { serve, type Site } from '../support/server.ts';
import { BASELINE_COMMIT, buildBaseline } from './baseline.ts';
import { type Environment, slowDown } from './environment.ts';
import type { Plan } from './plan.ts';
import { median, type Row } from './report.ts';
import { Rounds } from './rounds.ts';
import { type Load, ready, throttledPage, timeLoad } from './visit.ts';

const ROUNDS = 3;
const SHARE_OF_BASELINE = 1 / 2;

type Opener = (tag: string) => Promise<Load>;

/** A first visit, on a slow phone and a slow network. The service worker is allowed, as it is for the friend. */
const byLink =
  ({ browser }: Environment, site: Site, seed: string): Opener =>
  async (tag) => {
    const context = await browser.newContext(PHONE);
    const page = await throttledPage(context);
    return timeLoad(page, `${site.url}#/${tag}?seed=${seed}`, ready(tag)).finally(() => context.close());
  };

/** A device whose home screen has been opened once, so that it has every file and a database. */
async function install({ browser }: Environment, site: Site): Promise<BrowserContext> {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await page.goto(site.url);
  await page.waitForFunction(
    `navigator.serviceWorker.controller && document.querySelector('.wallet-stars b')?.textContent`,
  );
  await page.close();
  await context.setOffline(true);
  return context;
}

/** Each visit has a new tab, as a launch has. After the first round, each game has a saved run to resume. */
function installed(env: Environment, site: Site): Opener {
  let device: Promise<BrowserContext> | undefined;
  return async (tag) => {
    const context = await (device ??= install(env, site));
    const page = await context.newPage();
    await slowDown(page);
    return timeLoad(page, `${site.url}#/${tag}`, ready(tag)).finally(() => page.close());
  };
}

const CASES = [
  { name: 'link', measure: 'A link to `ready`, on a cold cache', openerFor: byLink },
  { name: 'installed', measure: 'The installed app to `ready`, offline', openerFor: installed },
];

function rowFor(measure: string, unit: string, key: keyof Load, ours: Load[], before?: Load[]): Row {
  const medianOf = (loads: Load[]): number => median(loads.map((load) => load[key]));
  const peer = before && { name: BASELINE_COMMIT, value: medianOf(before) };
  const atMost = peer && key === 'milliseconds' ? SHARE_OF_BASELINE * peer.value : undefined;
  return { measure, unit, ours: medianOf(ours), peer, atMost };
}

async function serveBaseline(): Promise<Site | undefined> {
  const root = buildBaseline();
  if (root) return serve({ gzip: true, caching: true, root });
  console.warn(
    `Commit ${BASELINE_COMMIT} is not in this copy's history, so opening has no peer and no target.`,
  );
  return undefined;
}

export async function opening({ env, games, seed, wants, print }: Plan): Promise<void> {
  const chosen = CASES.map((each) => ({
    ...each,
    tags: games.map(({ tag }) => tag).filter((tag) => wants(`${tag} hub`, `opening ${each.name}`)),
  }));
  if (chosen.every(({ tags }) => tags.length === 0)) return;
  const baseline = await serveBaseline();
  const rounds = new Rounds();
  const tables: [subject: string, rows: () => Row[]][] = [];
  for (const { name, measure, openerFor, tags } of chosen) {
    const [open, openBaseline] = [openerFor(env, env.site, seed), baseline && openerFor(env, baseline, seed)];
    for (const tag of tags) {
      const loads = [
        rounds.add(() => open(tag)),
        openBaseline && rounds.add(() => openBaseline(tag)),
      ] as const;
      const traffic = (): Row[] => [
        rowFor('Fetched by then, gzip', 'kB', 'kilobytes', ...loads),
        rowFor('Requests by then', '', 'requests', ...loads),
      ];
      tables.push([
        `${tag} hub`,
        () => [rowFor(measure, 'ms', 'milliseconds', ...loads), ...(name === 'link' ? traffic() : [])],
      ]);
    }
  }
  let ran: Promise<void> | undefined;
  for (const [subject, rows] of tables) await print(subject, () => (ran ??= rounds.run(ROUNDS)).then(rows));
  await Promise.all([baseline?.stop(), ...env.browser.contexts().map((context) => context.close())]);
}

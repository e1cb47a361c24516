import type { Browser, Page } from 'playwright-core';
import { gameHash } from '../../src/hub/route.ts';
import { TODAY } from '../hub/player-history.ts';
import { gameOf } from '../support/all-games.ts';
import { FRAMES_ON_DEMAND } from '../support/frames.ts';
import { whenReady } from '../support/game.ts';
import { addHostPage } from '../support/host.ts';
import type { Site } from '../support/server.ts';
import { addProbe, inspect, type Inspection } from './inspect.ts';
import { showGameIn } from './language.ts';
import type { Variant } from './variants.ts';

export interface Tab {
  page: Page;
  /** With `choices`, what is chosen must also look unlike what is not. */
  inspect: (choices: boolean) => Promise<Inspection>;
}

/** Only there does the hub explain how to install it. */
const IPHONE = { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' };

/** A blank tab on the variant's device, where games stand still. The caller closes its context. */
export async function openTab(browser: Browser, { device, fontSize }: Variant, forHub = false): Promise<Tab> {
  const context = await browser.newContext({
    ...device,
    ...(forHub && IPHONE),
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await addProbe(context);
  if (forHub) await context.clock.setFixedTime(`${TODAY}T12:00`);
  await context.addInitScript(FRAMES_ON_DEMAND);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  if (fontSize) await session.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
  return { page, inspect: (choices) => inspect(page, session, choices) };
}

/** The app's own lines stay in `language`. The game starts in English, in which tours name its buttons. */
export async function openGame(
  page: Page,
  site: Site,
  tag: string,
  { embed, theme }: Variant,
  language = 'en',
): Promise<void> {
  const [mode] = Object.keys(gameOf(tag).manifest.modes);
  const css = `body { margin: 0 } ${tag} { width: 100vw; height: 100vh }`;
  await page.goto(
    embed ? addHostPage(site, { tag, css }) : `${site.url}?lang=${language}${gameHash(tag, { mode })}`,
  );
  const game = page.locator(tag);
  await game.evaluate(
    (element, chosen) => void Object.assign(element, { muted: true, theme: chosen }),
    theme,
  );
  await whenReady(game);
  await showGameIn(page, 'en');
}

import { randomUUID } from 'node:crypto';
import type { BrowserContext, Locator, Page } from 'playwright-core';
import { collectErrors } from './browser.ts';
import { whenReady } from './game.ts';
import type { Site } from './server.ts';

export interface HostOptions {
  tag: string;
  /** As written in the element's start tag. */
  attributes?: string;
  /** The site that the script comes from. The default is the host's own. */
  from?: Site;
  /** Markup ahead of the element. */
  before?: string;
  css?: string;
}

export interface Host {
  page: Page;
  game: Locator;
  errors: string[];
  /** Every URL that the page has asked for. */
  requests: string[];
}

export const scriptTag = (url: string): string => `<script type="module" src="${url}"></script>`;

/** Adds a page with one embed to `site`, and returns its URL. It has nothing inline, so it suits any CSP. */
export function addHostPage(site: Site, options: HostOptions): string {
  const { tag, attributes = '', from = site, before = '', css } = options;
  const name = `host-${randomUUID()}`;
  if (css) site.files.set(`${name}.css`, css);
  site.files.set(
    `${name}.html`,
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    ${css ? `<link rel="stylesheet" href="${name}.css">` : ''}
    ${scriptTag(`${from.url}embed/${tag}.js`)}
    <body>${before}<${tag} ${attributes}></${tag}>`,
  );
  return `${site.url}${name}.html`;
}

/** Opens a page with one embed in a new tab, and waits until the game is ready. */
export async function openHost(context: BrowserContext, site: Site, options: HostOptions): Promise<Host> {
  const page = await context.newPage();
  const errors = collectErrors(page);
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(addHostPage(site, options));
  const game = page.locator(options.tag);
  await whenReady(game);
  return { page, game, errors, requests };
}

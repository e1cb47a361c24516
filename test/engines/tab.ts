import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { DIST } from '../../scripts/project.ts';
import { whenReady } from '../support/game.ts';
import { addHostPage } from '../support/host.ts';
import type { Site } from '../support/server.ts';
import { type Engine, TIMEOUT_MS } from './engine.ts';

const PROBE = readFileSync(join(import.meta.dirname, 'probe.js'), 'utf8');
const FILLING = 'body { margin: 0 } body > * { height: 100vh } .bare::part(hud) { opacity: 0 }';

const withProbe = (page: string): string => page.replace('<script', '<script src="probe.js"></script>$&');

/** What the tests do with a page, the same in every engine. */
export class Tab {
  constructor(
    readonly engine: Engine,
    readonly site: Site,
  ) {
    site.files.set('probe.js', PROBE);
    site.files.set('index.html', withProbe(readFileSync(join(DIST, 'app/index.html'), 'utf8')));
  }

  /** Through JSON, which keeps every bit of a number. tsx wraps named functions in `__name`. */
  async evaluate<T>(expression: string): Promise<T> {
    const script = `(async (__name) => JSON.stringify({ value: await (${expression}) }))((named) => named)`;
    return JSON.parse(await this.engine.run(script)).value;
  }

  /** Looks on every frame, until the expression is truthy. */
  async until(expression: string): Promise<void> {
    const came = await this.evaluate(`(async () => {
      const end = performance.now() + ${TIMEOUT_MS / 2};
      while (!(${expression}) && performance.now() < end) await new Promise(requestAnimationFrame);
      return !!(${expression});
    })()`);
    if (!came) assert.fail(`Never true: ${expression}. Errors: ${JSON.stringify(await this.errors())}`);
  }

  /** As much of a Playwright locator as the games' players use. */
  locate(selector: string): Locator {
    const evaluate = (action: (element: Element) => unknown, argument?: unknown) =>
      this.evaluate(
        `(${String(action)})(document.querySelector('${selector}'), ${JSON.stringify(argument)})`,
      );
    const boundingBox = () => evaluate((element) => element.getBoundingClientRect());
    return { evaluate, boundingBox } as unknown as Locator;
  }

  errors(): Promise<string[]> {
    return this.evaluate('probe.errors');
  }

  /** Opens a page that one embed fills, and waits until the game is ready. */
  async openEmbed(tag: string, attributes = ''): Promise<Locator> {
    const { files, url } = this.site;
    const address = addHostPage(this.site, { tag, attributes, css: FILLING });
    const path = address.slice(url.length);
    files.set(path, withProbe(files.get(path)!));
    await this.engine.open(address);
    const game = this.locate(tag);
    await whenReady(game);
    return game;
  }
}

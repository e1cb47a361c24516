import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext, CDPSession, Page } from 'playwright-core';

export interface Inspection {
  /** Each begins with its kind: covered, clipped, overlapping or invisible. */
  faults: string[];
  /** As JPEG in base64: the screen as it opens, then as it scrolls to each control. */
  views: string[];
}

const PROBE = ['pixels.js', 'probe.js'].map((name) => readFileSync(join(import.meta.dirname, name), 'utf8'));

export const addProbe = (context: BrowserContext): Promise<unknown> =>
  context.addInitScript(PROBE.join('\n'));

/** Checks every control in reach. With `choices`, what is chosen must also look unlike what is not. */
export async function inspect(page: Page, session: CDPSession, choices: boolean): Promise<Inspection> {
  // Quicker than `page.evaluate`, which copies a long argument several times.
  async function probe<Result>(method: string, argument?: unknown): Promise<Result> {
    const expression = `screenProbe.${method}(${JSON.stringify(argument)})`;
    const reply = await session.send('Runtime.evaluate', {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (reply.exceptionDetails) throw new Error(reply.result.description);
    return reply.result.value;
  }
  const capture = async (): Promise<string> =>
    (await session.send('Page.captureScreenshot', { format: 'jpeg', quality: 85, optimizeForSpeed: true }))
      .data;

  const views: string[] = [];
  await page.evaluate('document.fonts.ready.then(() => showFrame(0))');
  if ((await probe('begin', page.viewportSize()!.width)) === 0) throw new Error('The screen is empty');
  while (await probe('nextView', views.length === 0)) {
    const view = await capture();
    views.push(view);
    await probe('hide');
    await probe('judgeInk', [view, await capture()]);
    if (choices && (await probe('unchoose'))) await probe('judgeChoices', [view, await capture()]);
  }
  return { faults: await probe('end'), views };
}

/** A fault for each of a game's dialogs that does not follow the user's default font size. */
export const unscaledDialogs = (page: Page, fontSize: number): Promise<string[]> =>
  page.locator('[part=dialog]').evaluateAll(
    (dialogs, least) =>
      dialogs
        .map((dialog) => parseFloat(getComputedStyle(dialog).fontSize))
        .filter((size) => size < least)
        .map((size) => `unscaled: a dialog's text is ${size} px`),
    fontSize * 0.9,
  );

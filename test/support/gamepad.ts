import { readFileSync } from 'node:fs';
import type { BrowserContext, Locator, Page } from 'playwright-core';
import { FRAMES_ON_DEMAND } from './frames.ts';

const STAND_IN = readFileSync(new URL('pads.js', import.meta.url), 'utf8');

/** Gives every page a pad that has not been used yet, as `pad`, and frames that come only when a test asks. */
export const plugPad = (context: BrowserContext): Promise<unknown> =>
  context.addInitScript(`${FRAMES_ON_DEMAND} ${STAND_IN}`);

/** Thumbs on the pad of a page. */
export function thumbsOn(page: Page) {
  /** Lets that much time pass, in frames of at most 50 ms, with the page's own tasks between them. */
  const after = (change: string, milliseconds: number): Promise<unknown> =>
    page.evaluate(`(async () => {
      ${change};
      for (let left = ${milliseconds}; left > 0; left -= 50) {
        showFrame(Math.min(left, 50));
        await scheduler.yield();
      }
    })()`);
  const thumbs = {
    wait: (milliseconds: number) => after('', milliseconds),
    down: (button: string, milliseconds = 16) => after(`pad.set('${button}', 1)`, milliseconds),
    up: (button: string) => after(`pad.set('${button}', 0)`, 16),
    tilt: (x: number, y: number, milliseconds = 16, stick = 0) =>
      after(`pad.tilt(${x}, ${y}, ${stick})`, milliseconds),
    unplug: () => after('pad.unplug()', 16),
    /** Each comes after a look at the screen, so none is a double press. */
    async press(...buttons: string[]) {
      for (const button of buttons) {
        await thumbs.wait(button === 'A' ? 450 : 16);
        await thumbs.down(button);
        await thumbs.up(button);
      }
    },
  };
  return thumbs;
}

/** The name of what has the focus, through shadow roots. */
export const focusedName = (page: Page): Promise<string> =>
  page.evaluate(() => {
    let element = document.activeElement!;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return (element.ariaLabel ?? (element.closest('label') ?? element).textContent)
      .trim()
      .replace(/\s+/g, ' ');
  });

/** The page's own, from `plugPad`. */
declare const pad: { set(button: string, value: number): void };
declare function showFrame(milliseconds: number): void;

/** The controls of the open dialog that no series of directions brings the focus to. */
export const unreachable = (game: Locator) =>
  game.evaluate(async (element) => {
    const root = element.shadowRoot!;
    const controls = [
      ...root.querySelectorAll<HTMLElement>('[role=dialog] :is(button, input, select, textarea)'),
    ];
    const reached = new Set([root.activeElement as HTMLElement]);
    for (const from of reached)
      for (const way of from.matches('[type=range]') ? ['Up', 'Down'] : ['Up', 'Down', 'Left', 'Right']) {
        from.focus();
        // A step may scroll through text before it moves on.
        for (let step = 0; step < 6 && root.activeElement === from; step++)
          for (const value of [1, 0]) {
            pad.set(way, value);
            showFrame(1);
          }
        reached.add(root.activeElement as HTMLElement);
      }
    return controls
      .filter(
        (control) =>
          control.checkVisibility() && !control.matches(':disabled, [inert] *') && !reached.has(control),
      )
      .map(({ outerHTML }) => outerHTML);
  });

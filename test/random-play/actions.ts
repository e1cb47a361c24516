// Random inputs that need no knowledge of a game's rules.
import type { Point } from '../../src/core/maths.ts';
import { below, fraction, pick } from '../../src/core/random.ts';
import { drag, tap } from '../support/gestures.ts';
import type { GamePage } from './page.ts';

const SCREENS = [
  { width: 320, height: 480 },
  { width: 480, height: 320 },
  { width: 360, height: 640 },
  { width: 400, height: 400 },
];
const KEYS =
  `ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Shift+Tab Backspace Delete Control+z
  a d w s h n p r x y z 0 1 2 3 + -`.split(/\s+/);

const times = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);

async function randomPoints({ random, page }: GamePage, count: number): Promise<Point[]> {
  const [width, height] = await page.evaluate(() => [innerWidth, innerHeight]);
  return times(count, () => ({ x: below(random, width), y: below(random, height) }));
}

/** Scrolls to one of the controls that match, and taps it. Returns false if there is none to be used. */
export async function tapAny({ random, page, hands }: GamePage, selector: string): Promise<boolean> {
  const at = await page.locator(selector).evaluateAll(
    (all, [which, across]) => {
      const usable = all.filter((each) => each.checkVisibility() && !each.closest(':disabled, [inert]'));
      const control = usable[Math.floor(which * usable.length)];
      control?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const box = control?.getBoundingClientRect();
      return box && { x: box.x + box.width * (0.2 + 0.6 * across), y: box.y + box.height / 2 };
    },
    times(2, () => fraction(random)),
  );
  if (at) await tap(pick(random, hands), at);
  return at !== undefined;
}

type Action = [frequency: number, perform: (gamePage: GamePage) => Promise<unknown>];

export const ACTIONS: Record<string, Action> = {
  tap: [
    8,
    async (gamePage) => tap(pick(gamePage.random, gamePage.hands), (await randomPoints(gamePage, 1))[0]),
  ],
  drag: [
    8,
    async (gamePage) =>
      drag(
        pick(gamePage.random, gamePage.hands),
        await randomPoints(gamePage, 2 + below(gamePage.random, 3)),
        1,
      ),
  ],
  key: [8, ({ random, page }) => page.keyboard.press(pick(random, KEYS))],
  button: [8, (gamePage) => tapAny(gamePage, 'button')],
  pause: [2, (gamePage) => tapAny(gamePage, 'button[aria-label=Pause]')],
  'switch windows': [1, ({ page }) => page.evaluate(() => dispatchEvent(new Event('blur')))],
  wheel: [1, ({ random, page }) => page.mouse.wheel(0, below(random, 1200) - 600)],
  resize: [
    2,
    ({ random, cdp }) =>
      cdp.send('Emulation.setDeviceMetricsOverride', {
        ...pick(random, SCREENS),
        deviceScaleFactor: 1,
        mobile: true,
      }),
  ],
  'change settings': [
    2,
    async (gamePage) => {
      await tapAny(gamePage, 'button[aria-label=Settings]');
      for (let count = 0; count < 3; count++) await tapAny(gamePage, '[role=dialog] input');
    },
  ],
  'press a key in mid-drag': [
    2,
    async (gamePage) => {
      const hand = pick(gamePage.random, gamePage.hands);
      const [from, to] = await randomPoints(gamePage, 2);
      await hand.press(from);
      await gamePage.page.keyboard.press(pick(gamePage.random, KEYS));
      await hand.move(to);
      await hand.release();
    },
  ],
  'two fingers': [
    2,
    async (gamePage) => {
      const [first, second, moved] = await randomPoints(gamePage, 3);
      await gamePage.touch('touchStart', first);
      await gamePage.touch('touchStart', first, second);
      await gamePage.touch('touchMove', moved, second);
      await gamePage.touch(pick(gamePage.random, ['touchEnd', 'touchCancel'] as const));
      // Over a dialog a pinch zooms the page, as it should, and later taps would miss.
      await gamePage.cdp.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
    },
  ],
};

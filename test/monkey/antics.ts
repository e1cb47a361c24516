// What a monkey does to a game, with no idea of its rules.
import type { CDPSession, Locator, Page } from 'playwright-core';
import type { Point } from '../../src/core/maths.ts';
import { below, fraction, pick, type Random } from '../../src/core/random.ts';
import { drag, type Fingers, type Hand, tap } from '../support/gestures.ts';

export interface Cage {
  dice: Random;
  page: Page;
  session: CDPSession;
  game: Locator;
  hands: Hand[];
  touch: Fingers;
}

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

async function spots({ dice, page }: Cage, count: number): Promise<Point[]> {
  const [width, height] = await page.evaluate(() => [innerWidth, innerHeight]);
  return times(count, () => ({ x: below(dice, width), y: below(dice, height) }));
}

/** Scrolls to one of the controls that match, and taps it. Returns false if there is none to be used. */
export async function tapAny({ dice, page, hands }: Cage, selector: string): Promise<boolean> {
  const at = await page.locator(selector).evaluateAll(
    (all, [which, across]) => {
      const usable = all.filter((each) => each.checkVisibility() && !each.closest(':disabled, [inert]'));
      const control = usable[Math.floor(which * usable.length)];
      control?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const box = control?.getBoundingClientRect();
      return box && { x: box.x + box.width * (0.2 + 0.6 * across), y: box.y + box.height / 2 };
    },
    times(2, () => fraction(dice)),
  );
  if (at) await tap(pick(dice, hands), at);
  return at !== undefined;
}

type Antic = [weight: number, act: (cage: Cage) => Promise<unknown>];

export const ANTICS: Record<string, Antic> = {
  tap: [8, async (cage) => tap(pick(cage.dice, cage.hands), (await spots(cage, 1))[0])],
  drag: [8, async (cage) => drag(pick(cage.dice, cage.hands), await spots(cage, 2 + below(cage.dice, 3)), 1)],
  key: [8, ({ dice, page }) => page.keyboard.press(pick(dice, KEYS))],
  button: [8, (cage) => tapAny(cage, 'button')],
  pause: [2, (cage) => tapAny(cage, 'button[aria-label=Pause]')],
  'switch windows': [1, ({ page }) => page.evaluate(() => dispatchEvent(new Event('blur')))],
  wheel: [1, ({ dice, page }) => page.mouse.wheel(0, below(dice, 1200) - 600)],
  resize: [
    2,
    ({ dice, session }) =>
      session.send('Emulation.setDeviceMetricsOverride', {
        ...pick(dice, SCREENS),
        deviceScaleFactor: 1,
        mobile: true,
      }),
  ],
  'change settings': [
    2,
    async (cage) => {
      await tapAny(cage, 'button[aria-label=Settings]');
      for (let count = 0; count < 3; count++) await tapAny(cage, '[role=dialog] input');
    },
  ],
  'press a key in mid-drag': [
    2,
    async (cage) => {
      const hand = pick(cage.dice, cage.hands);
      const [from, to] = await spots(cage, 2);
      await hand.press(from);
      await cage.page.keyboard.press(pick(cage.dice, KEYS));
      await hand.move(to);
      await hand.release();
    },
  ],
  'two fingers': [
    2,
    async (cage) => {
      const [first, second, moved] = await spots(cage, 3);
      await cage.touch('touchStart', first);
      await cage.touch('touchStart', first, second);
      await cage.touch('touchMove', moved, second);
      await cage.touch(pick(cage.dice, ['touchEnd', 'touchCancel'] as const));
      // Over a dialog a pinch zooms the page, as it should, and later taps would miss.
      await cage.session.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
    },
  ],
};

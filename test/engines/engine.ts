import type { Hand } from '../support/gestures.ts';

/** WebDriver's codes for the keys that type no letter. */
export const KEYS: Record<string, string> = {
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Escape: '\uE00C',
  Space: ' ',
};

/** One tab of a browser that Playwright cannot drive. Its mouse and keys are trusted input. */
export interface Engine {
  /** Resolves once the page has loaded. */
  open: (url: string) => Promise<unknown>;
  reload: () => Promise<unknown>;
  /** Sets the viewport, in CSS pixels. */
  resize: (width: number, height: number) => Promise<unknown>;
  /** Evaluates an expression that promises a string. Drivers would round or reorder anything richer. */
  run: (expression: string) => Promise<string>;
  mouse: Hand;
  press: (key: string) => Promise<unknown>;
  /** The viewport, as a PNG in base 64. */
  screenshot: () => Promise<string>;
  close: () => Promise<unknown>;
}

/** Starts a browser in an environment that gives it a display and a home. */
export type Launcher = (env: NodeJS.ProcessEnv) => Promise<Engine>;

/** How long a driver waits for a page, in milliseconds. Only a failure takes this long. */
export const TIMEOUT_MS = 120_000;

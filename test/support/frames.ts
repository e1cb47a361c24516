import type { Page } from 'playwright-core';

/**
 * Stops the time that animation frames tell. Frames still come, so the page draws and answers, but a game
 * moves on only by `showFrames`. It is an init script.
 */
export const HOLD_TIME = `{
  const waiting = new Map();
  let [now, id] = [0, 0];
  window.showFrame = (milliseconds) => {
    now += milliseconds;
    for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(now);
  };
  setInterval(() => showFrame(0), 40);
  window.requestAnimationFrame = (callback) => {
    waiting.set(++id, callback);
    return id;
  };
  window.cancelAnimationFrame = (request) => void waiting.delete(request);
}`;

/** Shows so many seconds of frames at once. */
export const showFrames = (page: Page, seconds: number, hertz = 60): Promise<unknown> =>
  page.evaluate(`showFrame(0); for (let i = 0; i < ${seconds * hertz}; i++) showFrame(${1000.001 / hertz})`);

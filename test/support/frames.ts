import type { Page } from 'playwright-core';

/**
 * An init script that stops the time that animation frames tell, so that a game moves on only by `showFrames`.
 * Frames still come when asked for and after input. A loop that asks for its own next frame gets none.
 */
export const FRAMES_ON_DEMAND = `{
  const waiting = new Map();
  let [now, id, inFrame] = [0, 0, false];
  window.showFrame = (milliseconds) => {
    now += milliseconds;
    inFrame = true;
    for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(now);
    inFrame = false;
  };
  const soon = () => setTimeout(showFrame, 0, 0);
  for (const type of ['pointerup', 'keyup']) addEventListener(type, soon, true);
  window.requestAnimationFrame = (callback) => {
    if (!inFrame) soon();
    waiting.set(++id, callback);
    return id;
  };
  window.cancelAnimationFrame = (request) => void waiting.delete(request);
}`;

/** The same, but such a loop gets a few frames a second. */
export const HOLD_TIME = `${FRAMES_ON_DEMAND} setInterval(showFrame, 400, 0);`;

/** Shows so many seconds of frames at once. */
export const showFrames = (page: Page, seconds: number, hertz = 60): Promise<unknown> =>
  page.evaluate(`showFrame(0); for (let i = 0; i < ${seconds * hertz}; i++) showFrame(${1000.001 / hertz})`);

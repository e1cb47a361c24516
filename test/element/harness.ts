import { fixtureSync, html } from '@open-wc/testing';

const EVENTS = ['status', 'score', 'progress', 'end', 'settings', 'error', 'assist', 'hint', 'dialog'];

/** A storage name that no other test has. */
export const freshStorage = () => crypto.randomUUID();

/** Mounts a game and records its events. It does not wait for `ready`. */
export function place(tag, attributes = {}) {
  const box = fixtureSync(html`<div></div>`);
  const game = document.createElement(tag);
  game.style.cssText = 'width: 320px; height: 480px';
  for (const [name, value] of Object.entries({ storage: 'off', ...attributes }))
    game.setAttribute(name, value);
  const heard = Object.fromEntries(EVENTS.map((name) => [name, []]));
  for (const name of EVENTS) box.addEventListener(`game-${name}`, (event) => heard[name].push(event.detail));
  box.append(game);
  return { game, heard };
}

export async function mount(tag, attributes = {}) {
  const placed = place(tag, attributes);
  await placed.game.ready;
  return placed;
}

export const find = (game, selector) => game.shadowRoot.querySelector(selector);

/** Resolves with the first truthy answer of `look`, asked again at each change in the game's DOM. */
export function shown(game, look) {
  return new Promise((resolve) => {
    const check = () => {
      const found = look();
      if (!found) return;
      observer.disconnect();
      resolve(found);
    };
    const observer = new MutationObserver(check);
    observer.observe(game.shadowRoot, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    check();
  });
}

const nameOf = (button) => (button.ariaLabel ?? button.textContent).trim();

/** Presses a button once it shows and can be used. */
export async function press(game, name) {
  const usable = (button) =>
    nameOf(button).startsWith(name) && !button.closest('[inert]') && !button.disabled;
  (await shown(game, () => [...game.shadowRoot.querySelectorAll('button')].find(usable))).click();
}

/** Takes over `requestAnimationFrame`, so that a test decides when frames come. */
export function takeFrames() {
  const { requestAnimationFrame, cancelAnimationFrame } = window;
  const waiting = new Map();
  let id = 1e6;
  let now = 0;
  window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
  window.cancelAnimationFrame = (request) => void waiting.delete(request);
  return {
    get pending() {
      return waiting.size;
    },
    step(count = 1, milliseconds = 1000 / 60) {
      for (let frame = 0; frame < count; frame++) {
        const callbacks = [...waiting.values()];
        waiting.clear();
        now += milliseconds;
        for (const callback of callbacks) callback(now);
      }
    },
    restore: () => void Object.assign(window, { requestAnimationFrame, cancelAnimationFrame }),
  };
}

export const rejection = (promise) =>
  promise.then(
    () => Promise.reject(new Error('Expected a rejection')),
    (error) => error,
  );

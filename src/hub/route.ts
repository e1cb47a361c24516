import type { Setup } from '../core/game.ts';

const SETUP_KEYS = ['mode', 'level', 'size', 'seed', 'puzzle'] as const;

export const HOME = '#/';

/** A place in the app: `#/<page>?<setup>`. */
export interface Route {
  /** Empty for the home screen. */
  page: string;
  /** The setup, unchecked. The game's element validates it. */
  attributes: Record<string, string>;
  /** Every parameter, the setup's too. */
  query: URLSearchParams;
}

export function parseRoute(hash: string): Route {
  const [path, ...rest] = hash.replace(/^#\/?/, '').split('?');
  const query = new URLSearchParams(rest.join('?'));
  return {
    page: path.replace(/\/$/, ''),
    attributes: Object.fromEntries([...query].filter(([key]) => SETUP_KEYS.some((known) => known === key))),
    query,
  };
}

export function gameHash(tag: string, setup: Partial<Setup> = {}): string {
  const query = new URLSearchParams();
  for (const key of SETUP_KEYS) if (setup[key] !== undefined) query.set(key, String(setup[key]));
  return `#/${tag}${query.size > 0 ? `?${query}` : ''}`;
}

/** The whole address of a game in this copy of the app. */
export const addressOf = (tag: string, setup?: Setup): string =>
  new URL(gameHash(tag, setup), location.href).href;

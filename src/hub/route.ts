import type { Setup } from '../core/game.ts';
import { linkTo, readQuery } from '../core/link.ts';

const SETUP_KEYS = ['mode', 'level', 'size', 'seed', 'puzzle'] as const;
/** The parameters that name a replay. */
const REPLAY_KEYS = ['run', 'watch', 'file', 'rival'] as const;
export type ReplayKey = (typeof REPLAY_KEYS)[number];

export const HOME = '#/';

/** A place in the app: `#/<page>?<setup>`. */
export interface Route {
  /** Empty for the home screen. */
  page: string;
  /** The setup, unchecked. The game's element validates it. */
  attributes: Record<string, string>;
  /** Every parameter, the setup's too. */
  query: URLSearchParams;
  /** The end of the address is missing, so its parameters must not be used. */
  isCut: boolean;
}

export function parseRoute(hash: string): Route {
  const [path, ...rest] = hash.replace(/^#\/?/, '').split('?');
  const { text, isCut } = readQuery(rest.join('?'));
  const query = new URLSearchParams(text);
  return {
    // A slash may follow, or the end of a sentence.
    page: path.replace(/(?<=[a-z])(?:[^a-zA-Z\d%]|%[\dA-F]{2})+$|\/$/, ''),
    attributes: Object.fromEntries([...query].filter(([key]) => SETUP_KEYS.some((known) => known === key))),
    query,
    isCut: isCut && rest.length > 0,
  };
}

export const replayKeyIn = (query: URLSearchParams): ReplayKey | undefined =>
  REPLAY_KEYS.find((key) => query.has(key));

export function gameHash(tag: string, setup: Partial<Setup> = {}): string {
  const given = SETUP_KEYS.filter((key) => setup[key] !== undefined);
  return linkTo(`#/${tag}`, Object.fromEntries(given.map((key) => [key, String(setup[key])])));
}

/** The whole address of a game in this copy of the app. */
export const addressOf = (tag: string, setup?: Setup): string =>
  new URL(gameHash(tag, setup), location.href).href;

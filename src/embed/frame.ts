// The script of frame.html: one game, set up from the address, with its events posted to the parent.
import type { ErrorCode } from '../core/errors.ts';
import { directionOf, translatedFor } from '../core/languages.ts';
import type { Details } from '../element/events.ts';
import { queryOf, readRequest } from './address.ts';

/** The build writes this in, which spares the frame the games' manifests. */
declare const GAME_TAGS: string[];
/** By language. The build writes this in too, since it is shown when a fetch has failed. */
declare const NOT_LOADED: Record<string, string>;

const EVENTS = Object.keys({
  'game-status': true,
  'game-score': true,
  'game-progress': true,
  'game-end': true,
  'game-settings': true,
  'game-dialog': true,
  'game-hint': true,
  'game-error': true,
  'game-assist': true,
} satisfies Record<keyof Details, true>);

// A portal's zip has its query in the page. That comes first, so it wins over what the portal adds.
const packed = document.querySelector<HTMLMetaElement>('meta[name=frame-query]')?.content ?? '';
const query = new URLSearchParams(`${packed}&${queryOf(location)}`);
const tag = query.get('game') ?? '';

/** Any page may frame a game, and a detail tells only of play in this frame. JSON leaves out `waitUntil`. */
function post(type: string, detail: unknown): void {
  if (parent !== window) parent.postMessage({ type, detail: JSON.parse(JSON.stringify(detail)) }, '*');
}

function report(code: ErrorCode, message: string, fatal: boolean, lang = 'en'): void {
  post('game-error', { game: tag, code, message, fatal });
  if (!fatal) return console.warn(`Pocket Arcade: ${message}`);
  const notice = Object.assign(document.createElement('p'), {
    lang,
    dir: directionOf(lang),
    textContent: message,
  });
  notice.setAttribute('role', 'alert');
  document.body.replaceChildren(notice);
}

function showGame(): void {
  const page = parent === window ? '' : document.referrer || (location.ancestorOrigins?.[0] ?? '');
  const { attributes, styles, faults } = readRequest(query, page);
  for (const fault of faults) report('bad-attribute', fault, false);

  const game = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  for (const [name, value] of Object.entries(styles)) game.style.setProperty(name, value);
  for (const type of EVENTS)
    game.addEventListener(type, (event) => post(type, (event as CustomEvent).detail));
  document.documentElement.lang = query.get('lang') || navigator.language;
  document.body.replaceChildren(game);

  const shipped = translatedFor(document.documentElement.lang) ?? 'en';
  import(/* @vite-ignore */ new URL(`${tag}.js`, document.baseURI).href).catch(() =>
    report('load-failed', NOT_LOADED[shipped], true, shipped),
  );
}

if (GAME_TAGS.includes(tag)) showGame();
else report('bad-attribute', `"game" must be one of ${GAME_TAGS.join(', ')}.`, true);

import { html, type LitElement, render } from 'lit';
import type { GameInfo } from '../../core/game.ts';
import { afterPaint } from '../../element/after-paint.ts';
import { loadRegularWeight } from '../../render/typeface.ts';
import { loadFailed, loading } from '../components/notices.ts';
import { loadElement } from '../games.ts';
import { t } from '../language.ts';
import type { Route } from '../route.ts';

/** A cached game opens sooner, and is not held up by laying out a notice. */
const NOTICE_DELAY_MS = 300;

/** Gives one game the whole screen, for as long as one route lasts. */
export class GameOutlet extends HTMLElement {
  declare info: GameInfo;
  declare route: Route;
  /** Resolves once the game is playable and painted, or the screen shows something else in its place. */
  opened?: Promise<void>;

  connectedCallback(): void {
    this.opened = this.#open().catch(() => void render(loadFailed(this.info.title), this));
  }

  async #open(): Promise<void> {
    const { info, route } = this;
    const notice = setTimeout(() => render(loading(info.title), this), NOTICE_DELAY_MS);
    const [screen] = await Promise.all([
      import('../pages/game/screens.ts').then(({ screenFor }) => screenFor(info, route)),
      loadElement(info.tag),
    ]).finally(() => clearTimeout(notice));
    // Only now, so that it takes no bandwidth from the game's files.
    void loadRegularWeight();
    render(
      html`<h1 class="visually-hidden">${t(info.title)}</h1>
        ${screen}`,
      this,
    );
    await (this.lastElementChild as LitElement).updateComplete;
    // A game that fails says why itself.
    await this.querySelector<Element & { ready: Promise<void> }>(info.tag)?.ready.catch(() => {});
    await afterPaint();
  }
}

import { html, type LitElement, render } from 'lit';
import { afterPaint } from '../../element/after-paint.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { loadFailed, loading } from '../components/notices.ts';
import { loadElement } from '../games.ts';
import { t } from '../language.ts';
import type { Route } from '../route.ts';

/** A cached game opens sooner, and is not held up by laying out a notice. */
const NOTICE_DELAY_MS = 300;

/** Gives one game the whole screen, for as long as one route lasts. */
export class GameOutlet extends HTMLElement {
  declare manifest: GameManifest;
  declare route: Route;
  /** Resolves once the game is playable and painted, or the screen shows something else in its place. */
  opened?: Promise<void>;

  connectedCallback(): void {
    this.opened = this.#open().catch(() => void render(loadFailed(this.manifest.title), this));
  }

  async #open(): Promise<void> {
    const { manifest, route } = this;
    const notice = setTimeout(() => render(loading(manifest.title), this), NOTICE_DELAY_MS);
    const [{ screenFor }] = await Promise.all([
      import('../pages/game/screens.ts'),
      loadElement(manifest.tag),
    ]).finally(() => clearTimeout(notice));
    render(
      html`<h1 class="visually-hidden">${t(manifest.title)}</h1>
        ${screenFor(manifest, route)}`,
      this,
    );
    await (this.lastElementChild as LitElement).updateComplete;
    // A game that fails says why itself.
    await this.querySelector<Element & { ready: Promise<void> }>(manifest.tag)?.ready.catch(() => {});
    await afterPaint();
  }
}

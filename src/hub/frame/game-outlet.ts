import { html, render } from 'lit';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { loadFailed, loading } from '../components/notices.ts';
import { loadElement } from '../games.ts';
import { t } from '../language.ts';
import type { Route } from '../route.ts';

/** Gives one game the whole screen, for as long as one route lasts. */
export class GameOutlet extends HTMLElement {
  declare manifest: GameManifest;
  declare route: Route;

  connectedCallback(): void {
    const { manifest, route } = this;
    render(loading(manifest.title), this);
    Promise.all([import('../pages/game/screens.ts'), loadElement(manifest.tag)]).then(
      ([{ screenFor: sceneFor }]) =>
        render(
          html`<h1 class="visually-hidden">${t(manifest.title)}</h1>
            ${sceneFor(manifest, route)}`,
          this,
        ),
      () => render(loadFailed(manifest.title), this),
    );
  }
}

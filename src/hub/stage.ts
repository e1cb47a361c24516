import { html, render } from 'lit';
import type { Listing } from './catalogue.ts';
import { loadFailed, loading } from './notices.ts';
import type { Route } from './route.ts';

/** Gives one game the whole screen, for as long as one route lasts. */
export class HubStage extends HTMLElement {
  declare listing: Listing;
  declare route: Route;

  connectedCallback(): void {
    const { listing, route } = this;
    render(loading(listing), this);
    Promise.all([import('./stage/scenes.ts'), listing.loadElement()]).then(
      ([{ sceneFor }]) =>
        render(
          html`<h1 class="unseen">${listing.title}</h1>
            ${sceneFor(listing, route)}`,
          this,
        ),
      () => render(loadFailed(listing), this),
    );
  }
}

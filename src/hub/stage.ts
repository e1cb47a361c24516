import { mdiHome } from '@mdi/js';
import { html, render } from 'lit';
import type { Settings } from '../core/settings.ts';
import type { Setup } from '../core/setup.ts';
import { icon } from '../element/icon.ts';
import type { Listing } from './catalogue.ts';
import { loadFailed, loading } from './notices.ts';
import { gameHash, HOME, type Route } from './route.ts';
import { chooseTheme } from './theme.ts';

declare global {
  interface Window {
    /** The settings of the game that is open in the hub. */
    gameConfig?: Readonly<Settings>;
  }
}

type Game = HTMLElement & { ready: Promise<void> };

const detailOf = <Detail>(event: Event): Detail => (event as CustomEvent<Detail>).detail;

/** Gives one game the whole screen, for as long as one route lasts. */
export class HubStage extends HTMLElement {
  declare listing: Listing;
  declare route: Route;

  connectedCallback(): void {
    render(loading(this.listing), this);
    this.listing.loadElement().then(
      () => this.#mount(),
      () => render(loadFailed(this.listing), this),
    );
  }

  disconnectedCallback(): void {
    delete window.gameConfig;
  }

  #mount(): void {
    if (!this.isConnected) return;
    const game = document.createElement(this.listing.tag) as Game;
    const shareUrl = new URL(gameHash(this.listing.tag), location.href).href;
    const attributes = { ...this.route.attributes, autoplay: '', 'share-url': shareUrl };
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    render(html`<a slot="home" href=${HOME} aria-label="Home">${icon(mdiHome)}</a>`, game);
    game.addEventListener('game-settings', (event) => this.#mirror(detailOf(event)));
    game.addEventListener('game-status', (event) => this.#follow(detailOf(event)));
    render(
      html`<h1 class="unseen">${this.listing.title}</h1>
        ${game}`,
      this,
    );
    // A game that fails says why itself.
    game.ready.then(
      () => game.focus(),
      () => {},
    );
  }

  #mirror({ settings }: { settings: Settings }): void {
    if (!this.isConnected) return;
    window.gameConfig = Object.freeze({ ...settings });
    chooseTheme(String(settings.theme));
  }

  /** A bare address resumes the last run by itself. One that names a setup has to keep up. */
  #follow({ setup, status }: { setup: Setup; status: string }): void {
    const namesSetup = location.hash.includes('?') || setup.puzzle !== undefined;
    if (this.isConnected && namesSetup && status === 'playing') {
      history.replaceState(null, '', gameHash(this.listing.tag, setup));
    }
  }
}

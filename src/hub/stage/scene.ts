import { mdiHome } from '@mdi/js';
import { html, render, type TemplateResult } from 'lit';
import type { GameEvent, Setup } from '../../core/game.ts';
import type { Settings } from '../../core/settings.ts';
import type { GameElement } from '../../element/game-element.ts';
import { icon } from '../../element/icon.ts';
import type { Listing } from '../catalogue.ts';
import { HubPage } from '../page.ts';
import { currentStorage } from '../profiles/current.ts';
import { gameHash, HOME } from '../route.ts';
import { chooseTheme } from '../theme.ts';

declare global {
  interface Window {
    /** The settings of the game that is open in the hub. */
    gameConfig?: Readonly<Settings>;
  }
}

export type Game = GameElement<unknown, unknown, GameEvent>;

/** The whole address of a game in this copy of the app. */
export const addressOf = (tag: string, setup?: Setup): string =>
  new URL(gameHash(tag, setup), location.href).href;

/** One game's element, with what the hub lays around it and in its slots. */
export abstract class Scene extends HubPage {
  declare listing: Listing;
  protected game!: Game;

  protected abstract slots(): TemplateResult;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    delete window.gameConfig;
  }

  protected createGame(attributes: Record<string, string | number>): Game {
    const game = (this.game = document.createElement(this.listing.tag) as Game);
    for (const [name, value] of Object.entries({ storage: currentStorage, ...attributes }))
      game.setAttribute(name, String(value));
    game.className = 'game';
    game.addEventListener('game-status', () => this.requestUpdate());
    game.addEventListener('game-settings', ({ detail: { settings } }) => {
      if (!this.isConnected) return;
      window.gameConfig = Object.freeze({ ...settings });
      chooseTheme(String(settings.theme));
    });
    return game;
  }

  protected override updated(): void {
    render(
      html`<a slot="home" href=${HOME} aria-label="Home">${icon(mdiHome)}</a>${this.slots()}`,
      this.game,
    );
  }
}

import { mdiAlertCircleOutline, mdiCheckCircle, mdiPlay } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../element/icon.ts';
import { logo } from './brand.ts';
import { card } from './card.ts';
import heroArt from './hero.svg';
import { installButton } from './install-button.ts';
import type { Installation } from './installation.ts';
import { gameHash } from './route.ts';
import { actionOf, type Shelf, type ShelvedGame } from './shelf.ts';
import type { Updates } from './updates.ts';

const hero = (game: ShelvedGame): TemplateResult => html`
  <section class="hero">
    <img class="scene" src=${heroArt} alt="" width="560" height="440" />
    <h2>Big fun, <em>pocket size.</em></h2>
    <p>Play anywhere, even offline, and pick up where you left off.</p>
    <a class="primary quick-play" href=${gameHash(game.tag)}>
      <img src=${game.art} alt="" />
      <span><small>${actionOf(game)}</small> ${game.title}</span>
      ${icon(mdiPlay)}
    </a>
  </section>
`;

const updateOffer = (updates: Updates): TemplateResult => html`
  <div class="toast">
    A new version is ready.
    <button class="button filled" @click=${() => updates.apply()}>Update</button>
  </div>
`;

function deviceStatus(shelf: Shelf, updates: Updates): TemplateResult | typeof nothing {
  if (shelf.storageBlocked) {
    return html`${icon(mdiAlertCircleOutline)} This browser blocks storage, so progress is not saved.`;
  }
  return updates.offlineReady ? html`${icon(mdiCheckCircle)} Ready to play offline` : nothing;
}

export const home = (shelf: Shelf, installation: Installation, updates: Updates): TemplateResult => html`
  <div class="home">
    <header>
      <h1>${logo} Pocket Arcade</h1>
      ${installButton(installation)}
    </header>
    <main>
      ${hero(shelf.featured)}
      <h2 class="heading">Games</h2>
      <ul class="cards">
        ${shelf.games.map(card)}
      </ul>
      <div role="status">${updates.waiting ? updateOffer(updates) : nothing}</div>
    </main>
    <footer><p role="status">${deviceStatus(shelf, updates)}</p></footer>
  </div>
`;

import { mdiPlay } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from '../element/icon.ts';
import { gameHash } from './route.ts';
import { actionOf, type ShelvedGame } from './shelf.ts';

/** Replaced whole when Play becomes Resume, since a centred label would otherwise shift. */
const label = (action: string): unknown => keyed(action, html`${icon(mdiPlay)} ${action}`);

/** Every line has its room from the start, so nothing moves as taglines and progress arrive. */
export const card = (game: ShelvedGame): TemplateResult => html`
  <li class="card">
    <div class="art"><img src=${game.art} alt="" width="640" height="400" /></div>
    <div class="about">
      <h3>${game.title}</h3>
      <p class="tagline">${game.tagline}</p>
      <p class="progress"><small>${game.progress?.mode}</small> <b>${game.progress?.standing}</b></p>
      <a class="button" href=${gameHash(game.tag)} aria-label="${actionOf(game)} ${game.title}">
        ${label(actionOf(game))}
      </a>
    </div>
  </li>
`;

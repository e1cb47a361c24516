import { html, type TemplateResult } from 'lit';
import type { Shelf } from '../shelf.ts';
import { card } from './card.ts';
import { hero } from './hero.ts';
import { todaysDailies } from './today.ts';

export const home = (shelf: Shelf): TemplateResult => html`
  <hub-lively>
    <h1 class="unseen">Pocket Arcade</h1>
    ${hero(shelf.featured)} ${todaysDailies(shelf.today)}
    <h2 class="heading">Games</h2>
    <ul class="cards">
      ${shelf.games.map(card)}
    </ul>
  </hub-lively>
`;

import { html, type TemplateResult } from 'lit';
import { manifests } from '../../../games/index.ts';
import { t } from '../../language.ts';
import { appMessages } from '../../messages/app.ts';
import { homeMessages as m } from '../../messages/home.ts';
import type { HomeProgress } from '../../state/home-progress.ts';
import { card } from './card.ts';
import { hero } from './hero.ts';
import { missions } from './missions.ts';
import { todaysDailies } from './today.ts';

export const home = ({ featured, games, today }: HomeProgress): TemplateResult => html`
  <hub-home>
    <h1 class="visually-hidden">${t(appMessages.name)}</h1>
    ${hero(featured, games.get(featured.tag))} ${todaysDailies(today)}
    <h2 class="heading">${t(m.games)}</h2>
    <ul class="cards full-rows">
      ${manifests.map((game) => card(game, games.get(game.tag)))}
    </ul>
    ${missions}
  </hub-home>
`;

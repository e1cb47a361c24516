import { mdiPlay } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { icon } from '../../element/icon.ts';
import { gameHash } from '../route.ts';
import { actionOf, type ShelvedGame } from '../shelf.ts';
import { type Piece, pieces, SIDE } from './jigsaw.ts';
import picture from './picture.svg';

/** An element to each piece, so that the compositor moves it without painting. */
const piece = ({ column, row, outline }: Piece, index: number): TemplateResult => html`
  <div class="piece">
    <svg viewBox="0 0 ${SIDE} ${SIDE}">
      <clipPath id="piece-${index}"><path d=${outline} /></clipPath>
      <image
        href=${picture}
        x=${-column * SIDE}
        y=${-row * SIDE}
        width="560"
        height="420"
        clip-path="url(#piece-${index})"
      />
      <path class="cut" d=${outline} />
    </svg>
  </div>
`;

export const hero = (game: ShelvedGame): TemplateResult => html`
  <section class="hero">
    <div class="puzzle" aria-hidden="true">${pieces.map(piece)}</div>
    <h2>Big fun, <em>pocket size.</em></h2>
    <p>Seven games that play anywhere, even offline, and wait where you left them.</p>
    <a class="primary quick-play" href=${gameHash(game.tag)}>
      <img src=${game.art} alt="" />
      <span><small>${actionOf(game)}</small> <span>${game.title}</span></span>
      ${icon(mdiPlay)}
    </a>
  </section>
`;

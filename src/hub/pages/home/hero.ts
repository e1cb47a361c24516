import { mdiPlay } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { common } from '../../../core/messages/common.ts';
import { icon } from '../../../element/icon.ts';
import { manifests } from '../../../games/index.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { cardArtUrl } from '../../games.ts';
import { t } from '../../language.ts';
import { homeMessages as m } from '../../messages/home.ts';
import { gameHash } from '../../route.ts';
import type { GameProgress } from '../../state/progress.ts';
import { type JigsawPiece, pieces, SIDE } from './jigsaw.ts';
import picture from './picture.svg';

/** An element to each piece, so that the compositor moves it without painting. */
const piece = ({ column, row, outline }: JigsawPiece, index: number): TemplateResult => html`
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

export const hero = ({ tag, title }: GameManifest, progress?: GameProgress): TemplateResult => html`
  <section class="hero">
    <div class="puzzle" aria-hidden="true">${pieces.map(piece)}</div>
    <h2>${t.parts(m.slogan({ emphasis: html`<em>${t(m.sloganEmphasis)}</em>` }))}</h2>
    <p>${t(m.pitch({ count: manifests.length }))}</p>
    <a class="primary quick-play" href=${gameHash(tag, progress?.setup)}>
      <img src=${cardArtUrl(tag)} alt="" />
      <span
        ><small
          >${t(progress?.setup ? m.resumeDaily : progress?.resumable ? common.resume : common.play)}</small
        >
        <span>${t(title)}</span></span
      >
      ${icon(mdiPlay)}
    </a>
  </section>
`;

import { mdiPlay, mdiStar } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Message } from '../../../core/catalogue.ts';
import { common } from '../../../core/messages/common.ts';
import { icon } from '../../../element/icon.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { logo } from '../../components/logo.ts';
import { cardArtUrl } from '../../games.ts';
import { t } from '../../language.ts';
import { homeMessages as m } from '../../messages/home.ts';
import { gameHash } from '../../route.ts';
import type { GameProgress } from '../../state/progress.ts';
import { store } from '../../state/store.ts';

/** Replaced whole when Play becomes Resume, since a centred label would otherwise shift. */
const label = (action: Message): unknown => keyed(action, html`${icon(mdiPlay)} ${t(action)}`);

function starBadge(tag: string): unknown {
  const stars = store.summary?.games[tag]?.stars;
  if (!stars) return nothing;
  return html`<p class="badge">
    ${icon(mdiStar)} ${t.number(stars)}
    <span class="visually-hidden">${t(m.starsUnit({ count: stars }))}</span>
  </p>`;
}

/** It goes for good once the mode has been tried. */
function newModeLink({ tag, title, modes }: GameManifest, mode?: string): unknown {
  if (!mode) return nothing;
  const name = modes[mode].label;
  return html`<a
    class="new-mode"
    href=${gameHash(tag, { mode })}
    aria-label=${t(m.newModeLabel({ mode: name, game: title }))}
  >
    <span>${t(m.newMode({ mode: name }))}</span>
  </a>`;
}

function achievementBar({ tag, title, achievements }: GameManifest): unknown {
  if (achievements.length === 0) return nothing;
  const own = store.summary?.achievements.filter(({ game }) => game === tag) ?? [];
  const share = own.reduce((sum, { progress, goal }) => sum + progress / goal / own.length, 0);
  return html`<progress value=${share} aria-label=${t(m.achievements({ game: title }))}></progress>`;
}

/** Every line has its room from the start, so nothing moves when the progress arrives. */
export const card = (game: GameManifest, progress?: GameProgress): TemplateResult => html`
  <li class="card">
    <div class="flipper">
      <div class="face">
        <div class="art">
          <img
            src=${cardArtUrl(game.tag)}
            alt=""
            width="640"
            height="400"
          />${newModeLink(game, progress?.untried)}
        </div>
        <div class="about">
          <h3>${t(game.title)}</h3>
          <p class="tagline">${t(game.tagline)}</p>
          <p class="progress">
            <small>${progress && t(progress.mode)}</small> <b>${progress && t(progress.reached)}</b>
          </p>
          ${achievementBar(game)}
          <a
            class="button"
            href=${gameHash(game.tag, progress?.setup)}
            aria-label=${t((progress?.resumable ? m.resumeLabel : m.playLabel)({ game: game.title }))}
          >
            ${label(progress?.resumable ? common.resume : common.play)}
          </a>
        </div>
        ${starBadge(game.tag)}
      </div>
      <div class="back">${logo}</div>
    </div>
  </li>
`;

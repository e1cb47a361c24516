import { mdiEye, mdiSwordCross } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { type Game, wholeSeconds } from '../../core/game.ts';
import type { Replay } from '../../core/formats.ts';
import { Run } from '../../core/run.ts';
import type { Settings } from '../../core/settings.ts';
import { formatCount, formatTime } from '../../core/format.ts';
import { icon } from '../../element/icon.ts';
import { logo } from '../brand.ts';
import type { Listing } from '../catalogue.ts';
import { gameHash, HOME } from '../route.ts';
import './replay-card.css';
import { shareRun } from './share-button.ts';

/** A replay that has passed its game's schema. */
export interface Shown {
  text: string;
  replay: Replay;
  definition: Game;
  /** What a challenge is played on: the player's own settings, with standard rules. */
  settings: Settings;
}

export const refusal = ({ tag, title }: Listing, cause: string): TemplateResult =>
  html`<div class="notice">
    ${logo}
    <h2>This run cannot be shown</h2>
    <p role="alert">${cause}</p>
    <a class="button primary" href=${gameHash(tag)}>Play ${title}</a>
    <a class="button" href=${HOME}>See all games</a>
  </div>`;

export function replayCard(
  listing: Listing,
  { text, replay, definition }: Shown,
  { own, watch, challenge }: { own?: boolean; watch: () => void; challenge: () => void },
): TemplateResult {
  const { mode, level, size } = replay.origin.setup;
  const watchable = replay.rules === definition.rules.version;
  const isCustom =
    watchable && new Run(definition, { ...replay, id: '', state: undefined }).unrankedBy === 'settings';
  const facts = [
    level ? `Level ${formatCount(level)}` : definition.modes[mode].label,
    size && `${size}×${size}`,
    formatTime(wholeSeconds(replay.tick)),
    isCustom && 'on custom rules',
    replay.log.some(([, kind]) => kind === 'extra') && 'with extra power-ups',
  ];
  return html`<div class="invitation">
    <img class="backdrop" src=${listing.art} alt="" />
    <section class="panel">
      <img src=${listing.art} alt="" width="640" height="400" />
      <div class="stack">
        <h2>${own ? 'Your run' : 'Can you beat it?'}</h2>
        <p><b class="points">${formatCount(replay.score)}</b> in ${listing.title}</p>
        <p class="muted">${facts.filter(Boolean).join(' · ')}</p>
        ${watchable ? nothing : html`<p class="other-rules">This run was played under other rules, so it cannot be watched. You can still play its seed.</p>`}
        ${isCustom ? html`<p class="other-rules">You would play it on standard rules.</p>` : nothing}
        <button class="button primary" @click=${challenge}>${icon(mdiSwordCross)} Play against it</button>
        <div class="row">
          ${watchable ? html`<button class="button" @click=${watch}>${icon(mdiEye)} Watch</button>` : nothing}
          <hub-share label="Share" .prepare=${() => shareRun(listing, text)}></hub-share>
        </div>
        <a class="button plain" href=${HOME}>See all games</a>
      </div>
    </section>
  </div>`;
}

import { mdiEye, mdiSwordCross } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { formatTime } from '../../../core/format.ts';
import type { Replay } from '../../../core/formats.ts';
import { type Game, wholeSeconds } from '../../../core/game.ts';
import { hasCurrentRules } from '../../../core/replay.ts';
import { common } from '../../../core/messages/common.ts';
import { Run } from '../../../core/run.ts';
import type { Settings } from '../../../core/settings.ts';
import { icon } from '../../../element/icon.ts';
import { localDay } from '../../../progress/days.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { logo } from '../../components/logo.ts';
import { longDay } from '../../components/progress-parts.ts';
import { cardArtUrl } from '../../games.ts';
import { t } from '../../language.ts';
import { appMessages } from '../../messages/app.ts';
import { sharingMessages as m } from '../../messages/sharing.ts';
import { gameHash, HOME } from '../../route.ts';
import { shareRun } from '../../sharing/share-button.ts';
import { dailyOf } from '../play/challenge.ts';
import './replay-card.css';

/** A replay that has passed its game's schema. */
export interface OpenedReplay {
  text: string;
  replay: Replay;
  definition: Game;
  /** What a challenge is played on: the player's own settings, with standard rules. */
  settings: Settings;
}

export const refusal = (
  { tag, title }: GameManifest,
  cause: Message,
  heading: Message = m.cannotShow,
): TemplateResult =>
  html`<div class="notice">
    ${logo}
    <h2>${t(heading)}</h2>
    <p role="alert">${t(cause)}</p>
    <a class="button primary" href=${gameHash(tag)}>${t(appMessages.playGame({ game: title }))}</a>
    <a class="button" href=${HOME}>${t(appMessages.allGames)}</a>
  </div>`;

export function replayCard(
  manifest: GameManifest,
  { text, replay, definition }: OpenedReplay,
  { own, watch, challenge }: { own?: boolean; watch: () => void; challenge: () => void },
): TemplateResult {
  const { mode, level, size } = replay.origin.setup;
  const { label, pack } = definition.modes[mode];
  const watchable = hasCurrentRules(definition, replay);
  const isCustom =
    watchable && new Run(definition, { ...replay, id: '', state: undefined }).unrankedBy === 'settings';
  const day = dailyOf(manifest, replay);
  const facts = [
    (!level || pack) && t(label),
    level && t(m.level({ level })),
    size && t(common.verbatim({ text: `${size}×${size}` })),
    formatTime(wholeSeconds(replay.tick)),
    isCustom && t(m.customRules),
    replay.log.some(([, kind]) => kind === 'extra') && t(m.extraPowerUps),
  ];
  return html`<div class="invitation">
    <img class="backdrop" src=${cardArtUrl(manifest.tag)} alt="" />
    <section class="panel">
      <img src=${cardArtUrl(manifest.tag)} alt="" width="640" height="400" />
      <div class="stack">
        <h2>${own ? t(m.yourRun) : t(m.challengeTitle)}</h2>
        <p>
          ${t.parts(m.scoreInGame({ score: html`<b class="points">${t.number(replay.score)}</b>`, game: manifest.title }))}
        </p>
        ${day ? html`<p><b>${t(day === localDay(new Date()) ? m.todaysDaily : m.dailyOf({ day: longDay(day) }))}</b></p>` : nothing}
        <p class="muted">${facts.filter(Boolean).join(' · ')}</p>
        ${watchable ? nothing : html`<p class="other-rules">${t(m.otherRules)}</p>`}
        ${isCustom ? html`<p class="other-rules">${t(m.standardRules)}</p>` : nothing}
        ${day && !own ? html`<p class="muted">${t(m.countsAsDaily)}</p>` : nothing}
        <button class="button primary" @click=${challenge}>${icon(mdiSwordCross)} ${t(m.playAgainst)}</button>
        <div class="row">
          ${watchable ? html`<button class="button" @click=${watch}>${icon(mdiEye)} ${t(m.watch)}</button>` : nothing}
          <hub-share .label=${m.share} .prepare=${() => shareRun(manifest, text)}></hub-share>
        </div>
        <a class="button plain" href=${HOME}>${t(appMessages.allGames)}</a>
      </div>
    </section>
  </div>`;
}

import { mdiPlay } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { until } from 'lit/directives/until.js';
import type { Message } from '../../../core/catalogue.ts';
import { isExpansion } from '../../../core/setup.ts';
import { icon } from '../../../element/icon.ts';
import { inlineStyle } from '../../../element/inline-style.ts';
import { sum } from '../../../progress/collections.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { DAILY } from '../../../progress/stats/statistics.ts';
import type { GameSummary, ModeRecord, Summary } from '../../../progress/stats/types.ts';
import { connection } from '../../cloud/connection.ts';
import { HubElement } from '../../components/hub-element.ts';
import { cover } from '../../components/progress-parts.ts';
import { t } from '../../language.ts';
import { appMessages } from '../../messages/app.ts';
import { statsMessages as m } from '../../messages/stats.ts';
import { onlineCode } from '../../online.ts';
import { gameHash } from '../../route.ts';
import { store } from '../../state/store.ts';
import { modePicker } from './mode-picker.ts';
import { picked, radioOption } from './parts.ts';
import { records } from './records.ts';
import './stats.css';

function duration(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  if (minutes < 60) return t(m.minutes({ minutes }));
  return t(m.hoursAndMinutes({ hours: Math.floor(minutes / 60), minutes: minutes % 60 }));
}

const figure = (label: Message, value: string): TemplateResult =>
  html`<div>
    <dt>${t(label)}</dt>
    <dd>${value}</dd>
  </div>`;

const totals = ({ stars, earned }: Summary, games: GameSummary[]): TemplateResult => html`
  <section class="banner" aria-label=${t(m.allGames)}>
    <dl class="figures">
      ${figure(m.runs, t.number(sum(games.map(({ played }) => played))))}
      ${figure(m.timePlayed, duration(sum(games.map(({ seconds }) => seconds))))}
      ${figure(appMessages.stars, t.number(stars))} ${figure(m.coinsWon, t.number(earned))}
    </dl>
  </section>
`;

function emptyState(manifest: GameManifest, record?: ModeRecord): TemplateResult {
  const { tag, title } = manifest;
  const href =
    record?.mode === DAILY
      ? '#/dailies'
      : gameHash(tag, { mode: record && isExpansion(manifest, record.mode) ? record.mode : undefined });
  return html`<div class="panel unplayed">
    ${cover(tag)}
    <div class="stack">
      <h3>${t(m.firstPlaceFree)}</h3>
      <p class="muted">${record ? t(m.nothingRanks) : t(m.nothingPlayed)}</p>
      <a class="button filled" href=${href}>${icon(mdiPlay)} ${t(appMessages.playGame({ game: title }))}</a>
    </div>
  </div>`;
}

function onlineBoards(manifest: GameManifest): TemplateResult {
  const board = onlineCode.leaderboardPanel().then(
    () => html`<hub-online-boards .manifest=${manifest}></hub-online-boards>`,
    () => html`<p class="panel" role="alert">${t(m.boardsNotLoaded)}</p>`,
  );
  return html`${until(board)}`;
}

export default class StatsPage extends HubElement {
  constructor() {
    super();
    connection.follow(this);
    this.listen('hashchange', () => this.requestUpdate());
  }

  protected override render(): unknown {
    const { summary } = store;
    if (!summary) return undefined;
    const games = Object.values(summary.games);
    const favourite = games.reduce((most, game) => (game.played > most.played ? game : most));
    const game = games.find(({ manifest }) => manifest.tag === picked('game')) ?? favourite;
    const options = games.map(({ manifest: { tag, title } }) =>
      radioOption(this, 'game', tag, tag === game.manifest.tag, html`${cover(tag)}<span>${t(title)}</span>`),
    );
    return html`<div class="stack">
      ${totals(summary, games)}
      <div
        class="game-picker"
        role="radiogroup"
        aria-label=${t(m.game)}
        .style=${inlineStyle(`--half-row: ${Math.ceil(games.length / 2)}`)}
      >
        ${options}
      </div>
      ${keyed(game.manifest.tag, this.#details(game))}
    </div>`;
  }

  #details({ manifest, modes, stars, levels }: GameSummary): TemplateResult {
    const facts = [m.starCount({ count: stars }), ...(levels ? [m.levelsWon({ count: levels })] : [])].map(t);
    const worldwide = !!connection.server && picked('scope') === 'world';
    return html`
      <div class="row game-heading">
        <h2>${t(manifest.title)}</h2>
        <p class="muted">${facts.join(' · ')}</p>
        ${connection.server ? this.#scopes(worldwide) : nothing}
      </div>
      ${worldwide ? onlineBoards(manifest) : this.#own(manifest, modes)}
    `;
  }

  #scopes(worldwide: boolean): TemplateResult {
    return html`<div class="mode-picker scope-picker" role="radiogroup" aria-label=${t(m.whoseRuns)}>
      ${radioOption(this, 'scope', 'own', !worldwide, t(m.yours))}
      ${radioOption(this, 'scope', 'world', worldwide, t(m.world))}
    </div>`;
  }

  #own(manifest: GameManifest, modes: ModeRecord[]): TemplateResult {
    const record: ModeRecord | undefined = modes.find(({ mode }) => mode === picked('mode')) ?? modes[0];
    return html`
      ${record && this.#modes(manifest, modes, record)}
      ${record?.leaders.length ? records(manifest, record) : emptyState(manifest, record)}
      <p><a class="button" href="#/replay">${t(m.openReplayFile)}</a></p>
    `;
  }

  #modes(manifest: GameManifest, modes: ModeRecord[], chosen: ModeRecord): TemplateResult {
    const { played, won, seconds } = chosen;
    const names = modes.map(({ mode }) => mode);
    const facts = [
      t(m.runCount({ count: played })),
      ...(won ? [t(m.runsWon({ count: won }))] : []),
      duration(seconds),
    ];
    return html`<div class="row game-heading">
      ${modePicker(this, manifest, names, chosen.mode)}
      <p class="muted">${facts.join(' · ')}</p>
    </div>`;
  }
}

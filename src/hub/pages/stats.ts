import { mdiPlay } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { until } from 'lit/directives/until.js';
import { counted } from '../../core/counted.ts';
import { formatCount } from '../../core/format.ts';
import { icon } from '../../element/icon.ts';
import { sum } from '../../progress/career/contests.ts';
import { DAILY, labelOfMode } from '../../progress/career/statistics.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import type { GameSummary, ModeRecord, Summary } from '../../progress/career/types.ts';
import { connection } from '../cloud/connection.ts';
import { HubPage } from '../page.ts';
import { gameHash, parseRoute } from '../route.ts';
import { store } from '../store.ts';
import { choice, cover, figures, recall } from './parts.ts';
import { records } from './records.ts';
import './stats.css';

function duration(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes < 60 ? `${minutes}m` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

const totals = ({ stars, earned }: Summary, games: GameSummary[]): TemplateResult => html`
  <section class="banner" aria-label="All games">
    ${figures([
      ['Runs', formatCount(sum(games.map(({ played }) => played)))],
      ['Played', duration(sum(games.map(({ seconds }) => seconds)))],
      ['Stars', formatCount(stars)],
      ['Coins won', formatCount(earned)],
    ])}
  </section>
`;

function invitation({ tag, title }: GameManifest, record?: ModeRecord): TemplateResult {
  const href = record?.mode === DAILY ? '#/dailies' : gameHash(tag);
  return html`<div class="panel unplayed">
    ${cover(tag)}
    <div class="stack">
      <h3>First place is free</h3>
      <p class="muted">
        ${
          record
            ? 'No run here ranks yet. One needs a score, the standard settings, the game’s own board and no bought power-up.'
            : 'Finish a run to start your leaderboard, your chart and your personal bests.'
        }
      </p>
      <a class="button filled" href=${href}>${icon(mdiPlay)} Play ${title}</a>
    </div>
  </div>`;
}

/** A link can open the page on a game's leaderboards, as in `#/stats?game=zig-zag&scope=world`. */
const picked = (name: string): string | null => recall(name) ?? parseRoute(location.hash).query.get(name);

function world(manifest: GameManifest): TemplateResult {
  const board = import('../rivals/world.ts').then(
    () => html`<hub-world .manifest=${manifest}></hub-world>`,
    () => html`<p class="panel" role="alert">The leaderboards did not load. Check your connection.</p>`,
  );
  return html`${until(board)}`;
}

export default class StatsPage extends HubPage {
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
      this.#option('game', tag, tag === game.manifest.tag, html`${cover(tag)}<span>${title}</span>`),
    );
    return html`<div class="stack">
      ${totals(summary, games)}
      <div class="game-picker" role="radiogroup" aria-label="Game">${options}</div>
      ${keyed(game.manifest.tag, this.#details(game))}
    </div>`;
  }

  #details({ manifest, modes, stars, levels }: GameSummary): TemplateResult {
    const standing = [counted(stars, 'star'), ...(levels ? [`${counted(levels, 'level')} won`] : [])];
    const worldwide = !!connection.server && picked('scope') === 'world';
    return html`
      <div class="row game-heading">
        <h2>${manifest.title}</h2>
        <p class="muted">${standing.join(' · ')}</p>
        ${connection.server ? this.#scopes(worldwide) : nothing}
      </div>
      ${worldwide ? world(manifest) : this.#own(manifest, modes)}
    `;
  }

  #scopes(worldwide: boolean): TemplateResult {
    return html`<div class="mode-picker scope-picker" role="radiogroup" aria-label="Whose runs">
      ${this.#option('scope', 'own', !worldwide, 'Yours')}
      ${this.#option('scope', 'world', worldwide, 'World')}
    </div>`;
  }

  #own(manifest: GameManifest, modes: ModeRecord[]): TemplateResult {
    const record: ModeRecord | undefined = modes.find(({ mode }) => mode === recall('mode')) ?? modes[0];
    return html`
      ${record && this.#modes(manifest, modes, record)}
      ${record?.leaders.length ? records(manifest, record) : invitation(manifest, record)}
      <p><a class="button" href="#/replay">Open a replay file</a></p>
    `;
  }

  #modes(manifest: GameManifest, modes: ModeRecord[], chosen: ModeRecord): TemplateResult {
    const { played, won, seconds } = chosen;
    const facts = [counted(played, 'run'), ...(won ? [`${formatCount(won)} won`] : []), duration(seconds)];
    return html`<div class="row game-heading">
      <div class="row mode-picker" role="radiogroup" aria-label="Mode">
        ${modes.map(({ mode }) => this.#option('mode', mode, mode === chosen.mode, labelOfMode(manifest, mode)))}
      </div>
      <p class="muted">${facts.join(' · ')}</p>
    </div>`;
  }

  #option(name: string, value: string, checked: boolean, label: unknown): TemplateResult {
    return choice(this, { name, value, checked }, label);
  }
}

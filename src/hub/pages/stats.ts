import { mdiPlay } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { formatCount } from '../../element/format.ts';
import { icon } from '../../element/icon.ts';
import { sum } from '../../progress/career/entries.ts';
import { DAILY } from '../../progress/career/statistics.ts';
import type { Career, GameSummary, ModeRecord, Summary } from '../../progress/career/types.ts';
import { HubPage } from '../page.ts';
import { gameHash } from '../route.ts';
import { store } from '../store.ts';
import { counted, cover, figures, recall, remember } from './parts.ts';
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

function invitation({ tag, title }: Career, record?: ModeRecord): TemplateResult {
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

export default class StatsPage extends HubPage {
  protected override render(): unknown {
    const { summary } = store;
    if (!summary) return undefined;
    const games = Object.values(summary.games);
    const favourite = games.reduce((most, game) => (game.played > most.played ? game : most));
    const game = games.find(({ career }) => career.tag === recall('game')) ?? favourite;
    const options = games.map(({ career: { tag, title } }) =>
      this.#option('game', tag, tag === game.career.tag, html`${cover(tag)}<span>${title}</span>`),
    );
    return html`<div class="stack">
      ${totals(summary, games)}
      <div class="game-picker" role="radiogroup" aria-label="Game">${options}</div>
      ${keyed(game.career.tag, this.#details(game))}
      <p><a class="button" href="#/replay">Open a replay file</a></p>
    </div>`;
  }

  #details({ career, modes, stars, levels }: GameSummary): TemplateResult {
    const record: ModeRecord | undefined = modes.find(({ mode }) => mode === recall('mode')) ?? modes[0];
    const standing = [counted(stars, 'star'), ...(levels ? [`${counted(levels, 'level')} won`] : [])];
    return html`
      <div class="row game-heading">
        <h2>${career.title}</h2>
        <p class="muted">${standing.join(' · ')}</p>
      </div>
      ${record && this.#modes(modes, record)}
      ${record?.leaders.length ? records(career, record) : invitation(career, record)}
    `;
  }

  #modes(modes: ModeRecord[], chosen: ModeRecord): TemplateResult {
    const { played, won, seconds } = chosen;
    const facts = [counted(played, 'run'), ...(won ? [`${formatCount(won)} won`] : []), duration(seconds)];
    return html`<div class="row game-heading">
      <div class="row mode-picker" role="radiogroup" aria-label="Mode">
        ${modes.map(({ mode, label }) => this.#option('mode', mode, mode === chosen.mode, label))}
      </div>
      <p class="muted">${facts.join(' · ')}</p>
    </div>`;
  }

  #option(name: string, value: string, checked: boolean, label: unknown): TemplateResult {
    const choose = (): void => {
      remember({ [name]: value });
      this.requestUpdate();
    };
    return html`<label
      ><input type="radio" name=${name} .checked=${checked} @change=${choose} />${label}</label
    >`;
  }
}

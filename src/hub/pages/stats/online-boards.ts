import { mdiCloudOffOutline, mdiEarth, mdiPlay, mdiPodium } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { CurrentDay } from '../../../element/controllers/current-day.ts';
import { icon } from '../../../element/icon.ts';
import type { LeaderboardPage } from '../../../progress/board-protocol.ts';
import { dailySetup } from '../../../progress/days.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import {
  type Leaderboard,
  leaderboardOn,
  modesWithBoards,
  type Period,
  PERIODS,
} from '../../../progress/leaderboards.ts';
import type { Result } from '../../../progress/records.ts';
import { connection } from '../../cloud/connection.ts';
import type { CloudError } from '../../cloud/error.ts';
import { textButton } from '../../components/buttons.ts';
import { HubElement } from '../../components/hub-element.ts';
import { Tasks } from '../../components/panels.ts';
import { longDay, recall, remember, shortDay } from '../../components/progress-parts.ts';
import { serverName } from '../../components/text.ts';
import { t } from '../../language.ts';
import { readBoard } from '../../leaderboards/api.ts';
import { uploader } from '../../leaderboards/uploads.ts';
import { appMessages } from '../../messages/app.ts';
import { statsMessages as m } from '../../messages/stats.ts';
import { gameHash } from '../../route.ts';
import { DailyRecords } from '../../state/daily-records.ts';
import { rankingPanel, yourRunsPanel } from './online-side-panels.ts';
import { onlineTable } from './online-table.ts';
import { picked, radioOption } from './parts.ts';
import './online-boards.css';

const LABELS: Record<Period, Message> = { daily: m.today, week: m.thisWeek, all: m.allTime };

/** One request for a board. With both a page and a fault, the page is from an earlier request. */
interface BoardRequest {
  key: string;
  page?: LeaderboardPage;
  fault?: Message;
}

function titleOf({ period, day }: Leaderboard): Message {
  if (period === 'all') return m.allTimeTitle;
  return period === 'week' ? m.weekTitle({ day: shortDay(day!) }) : m.dailyTitle({ day: longDay(day!) });
}

const notice = (path: string, text: Message, action: unknown): TemplateResult =>
  html`<div class="empty-state">
    ${icon(path)}
    <p role="status">${t.parts(text)}</p>
    ${action}
  </div>`;

const remark = (text: Message, action?: TemplateResult): TemplateResult =>
  html`<div class="row prompt">
    <p class="muted">${t.parts(text)}</p>
    ${action}
  </div>`;

/** A game's boards on the server, with the state of the player's own runs. */
class OnlineBoards extends HubElement {
  declare manifest: GameManifest;
  readonly #today = new CurrentDay(this);
  readonly #dailies = new DailyRecords(this);
  readonly #tasks = new Tasks(this);
  #request?: BoardRequest;

  constructor() {
    super();
    connection.follow(this);
    uploader.follow(this, (uploaded) => {
      const isOfThisGame = ({ game }: Result): boolean => game === this.manifest.tag;
      if (uploaded && isOfThisGame(uploaded.result) && !uploader.waiting.some(isOfThisGame)) this.#refresh();
      this.requestUpdate();
    });
    this.listen('online', this.#refresh);
  }

  get #board(): Leaderboard {
    const mode = modesWithBoards(this.manifest).find((name) => name === picked('mode'));
    const period = PERIODS.find((name) => name === recall('period')) ?? (mode ? 'week' : 'daily');
    return leaderboardOn(period, this.#today.day, period === 'daily' ? undefined : mode);
  }

  /** The mode of the boards that are not an expansion's. */
  get #mainMode(): string {
    return this.manifest.boards.mode ?? Object.keys(this.manifest.modes)[0];
  }

  /** With sync off, the server hears nothing until the player asks. */
  get #key(): string {
    const { session } = connection;
    return session || recall('looking') ? JSON.stringify([this.#board, session?.account]) : '';
  }

  protected override willUpdate(): void {
    if (this.#request?.key !== this.#key) this.#refresh();
  }

  protected override render(): TemplateResult {
    const board = this.#board;
    const option = (value: Period): TemplateResult =>
      radioOption(this, 'period', value, value === board.period, t(LABELS[value]));
    return html`
      <div class="row board-pickers">
        <div class="row mode-picker" role="radiogroup" aria-label=${t(m.period)}>${PERIODS.map(option)}</div>
        ${this.#modePicker(board)}
      </div>
      <section class="panel online-board">
        <h3>${t(titleOf(board))}</h3>
        ${this.#content(this.#request!, board)}
      </section>
      <div class="stack">
        ${yourRunsPanel(this.manifest, this.#tasks)} ${rankingPanel(this.manifest, board)}
      </div>
    `;
  }

  #modePicker({ period, mode = this.#mainMode }: Leaderboard): TemplateResult | typeof nothing {
    const others = modesWithBoards(this.manifest);
    if (period === 'daily' || others.length === 0) return nothing;
    const choose = (name: string): TemplateResult =>
      radioOption(this, 'mode', name, name === mode, t(this.manifest.modes[name].label));
    // Without a period of its own, choosing the main mode would go back to the daily.
    return html`<div
      class="row mode-picker"
      role="radiogroup"
      aria-label=${t(m.mode)}
      @change=${() => remember({ period })}
    >
      ${[this.#mainMode, ...others].map(choose)}
    </div>`;
  }

  #content({ key, page, fault }: BoardRequest, board: Leaderboard): TemplateResult {
    const { manifest } = this;
    const button = (label: Message): TemplateResult => textButton(label, this.#showBoards);
    if (!key)
      return notice(mdiEarth, m.keptBy({ host: serverName(connection.server!) }), button(m.showBoards));
    if (!page)
      return fault
        ? notice(mdiCloudOffOutline, fault, button(appMessages.tryAgain))
        : notice(mdiEarth, m.loading, nothing);

    const daily = board.period === 'daily';
    const href = gameHash(
      manifest.tag,
      daily ? dailySetup(manifest, board.day!) : { mode: board.mode ?? this.#mainMode },
    );
    const play = html`<a class="button filled" href=${href}
      >${icon(mdiPlay)} ${t(daily ? m.playDaily : appMessages.playGame({ game: manifest.title }))}</a
    >`;
    if (page.top.length === 0 && !fault) return notice(mdiPodium, m.emptyBoard, play);
    const own = page.around.find(({ you }) => you);
    const unplayed = daily && !this.#dailies.on(board.day!)?.has(manifest.tag);
    const notPlaced = unplayed ? m.finishDaily : m.notOnBoard;
    const prompt = connection.session?.account.leaderboards ? remark(notPlaced, play) : remark(m.joinFirst);
    return html`
      ${fault ? remark(m.staleBoard({ cause: fault }), button(appMessages.tryAgain)) : nothing}
      ${own ? remark(m.yourRank({ rank: own.rank })) : connection.session && prompt}
      ${onlineTable(manifest, page, m.boardCaption({ game: manifest.title, board: titleOf(board) }))}
    `;
  }

  readonly #showBoards = (): void => {
    remember({ looking: 'yes' });
    this.#refresh();
  };

  readonly #refresh = (): void => {
    const key = this.#key;
    const request: BoardRequest = { key, page: this.#request?.key === key ? this.#request.page : undefined };
    this.#request = request;
    this.requestUpdate();
    if (!key) return;
    void readBoard(this.manifest.tag, this.#board)
      .then(
        (page) => (request.page = page),
        ({ reason }: CloudError) => (request.fault = reason),
      )
      .finally(() => this.requestUpdate());
  };
}

customElements.define('hub-online-boards', OnlineBoards);

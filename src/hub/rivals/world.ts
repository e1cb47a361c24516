import { mdiCloudOffOutline, mdiEarth, mdiPlay, mdiPodium } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { formatCount } from '../../core/format.ts';
import { icon } from '../../element/icon.ts';
import type { BoardPage } from '../../progress/board-protocol.ts';
import { type Board, boardOn, type Period, PERIODS } from '../../progress/boards.ts';
import { dailySetup } from '../../progress/career/days.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { connection } from '../cloud/connection.ts';
import type { CloudError } from '../cloud/error.ts';
import { DailyRecords } from '../daily-records.ts';
import { HubPage } from '../page.ts';
import { Tasks } from '../pages/panels.ts';
import { choice, longDay, recall, remember, shortDay } from '../pages/parts.ts';
import { Today } from '../pages/today.ts';
import { gameHash } from '../route.ts';
import { about, yourRuns } from './aside.ts';
import { readBoard } from './boards.ts';
import { courier } from './post.ts';
import { worldTable } from './table.ts';
import './world.css';

const LABELS: Record<Period, string> = { daily: 'Today', week: 'This week', all: 'All time' };

/** One look at a board. With both a page and a fault, the page is from an earlier look. */
interface Look {
  key: string;
  page?: BoardPage;
  fault?: string;
}

function titleOf({ period, day }: Board): string {
  if (period === 'all') return 'The best of all time';
  return period === 'week' ? `The week from ${shortDay(day!)}` : `The daily of ${longDay(day!)}`;
}

const notice = (path: string, text: string, action: unknown): TemplateResult =>
  html`<div class="vacant">
    ${icon(path)}
    <p role="status">${text}</p>
    ${action}
  </div>`;

const remark = (text: string, action?: TemplateResult): TemplateResult =>
  html`<div class="row prompt">
    <p class="muted">${text}</p>
    ${action}
  </div>`;

/** A game's boards on the server, with the state of the player's own runs. */
class HubWorld extends HubPage {
  declare manifest: GameManifest;
  readonly #today = new Today(this);
  readonly #dailies = new DailyRecords(this);
  readonly #tasks = new Tasks(this);
  #look?: Look;

  constructor() {
    super();
    connection.follow(this);
    courier.follow(this, (answered) => {
      const { manifest } = this;
      if (
        answered?.result.game === manifest.tag &&
        !courier.waiting.some(({ game }) => game === manifest.tag)
      )
        this.#refresh();
      this.requestUpdate();
    });
    this.listen('online', this.#refresh);
  }

  get #board(): Board {
    return boardOn(PERIODS.find((period) => period === recall('period')) ?? 'daily', this.#today.day);
  }

  /** With sync off, the server hears nothing until the player asks. */
  get #key(): string {
    const { session } = connection;
    return session || recall('looking') ? JSON.stringify([this.#board, session?.account]) : '';
  }

  protected override willUpdate(): void {
    if (this.#look?.key !== this.#key) this.#refresh();
  }

  protected override render(): TemplateResult {
    const board = this.#board;
    const option = (value: Period): TemplateResult =>
      choice(this, { name: 'period', value, checked: value === board.period }, LABELS[value]);
    return html`
      <div class="row mode-picker" role="radiogroup" aria-label="Period">${PERIODS.map(option)}</div>
      <section class="panel standings">
        <h3>${titleOf(board)}</h3>
        ${this.#content(this.#look!, board)}
      </section>
      <div class="stack">${yourRuns(this.manifest, this.#tasks)} ${about(this.manifest, board.period)}</div>
    `;
  }

  #content({ key, page, fault }: Look, board: Board): TemplateResult {
    const { manifest } = this;
    const button = (label: string): TemplateResult =>
      html`<button class="button" @click=${this.#lookNow}>${label}</button>`;
    if (!key) {
      const text = `These boards are kept by ${new URL(connection.server!).host}. Looking sends none of your progress.`;
      return notice(mdiEarth, text, button('Show the boards'));
    }
    if (!page)
      return fault
        ? notice(mdiCloudOffOutline, fault, button('Try again'))
        : notice(mdiEarth, 'Loading…', nothing);

    const daily = board.period === 'daily';
    const href = gameHash(
      manifest.tag,
      daily ? dailySetup(manifest, board.day!) : { mode: manifest.boards.mode },
    );
    const play = html`<a class="button filled" href=${href}
      >${icon(mdiPlay)} Play ${daily ? 'the daily' : manifest.title}</a
    >`;
    if (page.top.length === 0 && !fault)
      return notice(mdiPodium, 'Nobody is here yet. First place is free.', play);
    const own = page.around.find(({ you }) => you);
    const unplayed = daily && !this.#dailies.on(board.day!)?.has(manifest.tag);
    const absence = unplayed
      ? 'Finish it to take your place, and to watch the others.'
      : 'You are not on this board yet.';
    const prompt = connection.session?.account.leaderboards
      ? remark(absence, play)
      : remark('To take a place here, join the leaderboards under Your runs.');
    return html`
      ${fault ? remark(`${fault} This is the board as you last saw it.`, button('Try again')) : nothing}
      ${own ? remark(`Your rank is ${formatCount(own.rank)}.`) : connection.session && prompt}
      ${worldTable(manifest, page, `${manifest.title}: ${titleOf(board)}`)}
    `;
  }

  readonly #lookNow = (): void => {
    remember({ looking: 'yes' });
    this.#refresh();
  };

  readonly #refresh = (): void => {
    const key = this.#key;
    const look: Look = { key, page: this.#look?.key === key ? this.#look.page : undefined };
    this.#look = look;
    this.requestUpdate();
    if (!key) return;
    void readBoard(this.manifest.tag, this.#board)
      .then(
        (page) => (look.page = page),
        ({ message }: CloudError) => (look.fault = message),
      )
      .finally(() => this.requestUpdate());
  };
}

customElements.define('hub-world', HubWorld);

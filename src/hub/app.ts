import { html, LitElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameInfo } from '../core/game.ts';
import { TapGuard } from '../element/tap-guard.ts';
import type { Summary } from '../progress/stats/types.ts';
import { loadRegularWeight, loadTypeface } from '../render/typeface.ts';
import { connection } from './cloud/connection.ts';
import { loadFailed } from './components/notices.ts';
import type { FramedPages } from './frame/framed-pages.ts';
import type { GameOutlet } from './frame/game-outlet.ts';
import { findInfo } from './game-infos.ts';
import { followHistory } from './history.ts';
import { Installation } from './installation.ts';
import { t } from './language.ts';
import { appMessages as m } from './messages/app.ts';
import { onlineCode } from './online.ts';
import { profiles } from './profiles/profiles.ts';
import { parseRoute } from './route.ts';
import { writeLocal } from './state/local-values.ts';
import { store } from './state/store.ts';
import { Updates } from './updates.ts';

/** Shows the screen that the address names. It owns the page, so it renders without a shadow root. */
export class HubApp extends LitElement {
  readonly #installation = new Installation(this);
  readonly #updates = new Updates(this);
  // Text that first paints in another face would shift when this arrives.
  readonly #typeface = loadTypeface();
  #route = parseRoute(location.hash);
  #homeScroll = 0;
  #syncing?: Promise<void>;
  #pages?: FramedPages;
  #loadingPages?: Promise<void>;

  constructor() {
    super();
    // The address can change while the first screen loads.
    followHistory(() => void this.#navigate());
  }

  get #atHome(): boolean {
    return this.#route.page === '';
  }

  /** The one that has the screen, if any does. */
  get #game(): GameInfo | undefined {
    return profiles.current && findInfo(this.#route.page);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override async scheduleUpdate(): Promise<void> {
    await this.#typeface;
    if (!this.#game) await Promise.all([this.#loadPages(), loadRegularWeight()]);
    await super.scheduleUpdate();
  }

  protected override firstUpdated(): void {
    // The browser would restore it before the screen is there.
    history.scrollRestoration = 'manual';
    let shown: Summary | undefined;
    store.subscribe((summary) => {
      this.requestUpdate();
      if (summary !== shown) void this.#refresh();
      shown = summary;
    });
    profiles.subscribe(() => this.requestUpdate());
    profiles.watch();
    connection.subscribe(() => this.#startSyncIfOn());
    this.#startSyncIfOn();
    new TapGuard(document, () => this.#route);
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) void this.#refresh();
    });
    void this.#start();
  }

  protected override updated(): void {
    if (this.#updates.outdated && this.#atHome) void this.#reload();
  }

  protected override render(): TemplateResult {
    const info = this.#game;
    if (!info) return this.#pages?.render(this.#route.page) ?? loadFailed(m.name);
    const game = html`<hub-game role="main" .info=${info} .route=${this.#route}></hub-game>`;
    return html`${keyed(this.#route, game)}`;
  }

  #loadPages(): Promise<void> {
    return (this.#loadingPages ??= import('./frame/framed-pages.ts').then(
      ({ FramedPages }) => {
        this.#pages = new FramedPages(this, this.#installation, this.#updates, () => void this.#refresh());
      },
      // `render` says so.
      () => {},
    ));
  }

  /** The first screen goes first: the summary may have much to count, and the service worker fetches the whole app. */
  async #start(): Promise<void> {
    const entered = this.#enterRoute();
    const left = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
    await Promise.race([this.querySelector<GameOutlet>('hub-game')?.opened, left]);
    void this.#loadPages();
    entered.then(() => store.open()).catch(() => {});
    // Without a service worker the app still plays online.
    if (import.meta.env.PROD) this.#updates.register().catch(() => {});
  }

  #startSyncIfOn(): void {
    this.requestUpdate();
    if (!connection.session || this.#syncing) return;

    this.#syncing = onlineCode.sync().then(
      ({ startSync }) => startSync(() => void this.#refresh()),
      () => connection.report({ phase: 'failed', cause: m.syncNotLoaded }),
    );
  }

  async #navigate(): Promise<void> {
    for (const dialog of this.querySelectorAll('dialog')) dialog.close();
    if (this.#atHome) this.#homeScroll = scrollY;
    this.#route = parseRoute(location.hash);
    this.requestUpdate();
    await this.updateComplete;
    void this.#enterRoute();
    scrollTo(0, this.#atHome ? this.#homeScroll : 0);
    this.querySelector<HTMLElement>('.title, .primary')?.focus({ preventScroll: true });
  }

  #enterRoute(): Promise<void> {
    const info = findInfo(this.#route.page);
    const page = info?.title ?? this.#pages?.titleOf(this.#route.page);
    document.title = t(page ? m.documentTitle({ page }) : m.name);
    if (info) writeLocal('last-game', info.tag);
    return this.#refresh();
  }

  /** Skipped during a game, which shows no progress and reports its own theme. */
  async #refresh(): Promise<void> {
    if (profiles.current && !this.#game) await this.#pages?.progress.refresh();
  }

  async #reload(): Promise<void> {
    this.#updates.outdated = false;
    // Reading queues behind the last save of a game that was just left.
    await this.#pages?.progress.refresh();
    if (this.#atHome) location.reload();
    else this.#updates.outdated = true;
  }
}

import { html, LitElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { TapGuard } from '../element/tap-guard.ts';
import { findManifest } from '../games/index.ts';
import type { Summary } from '../progress/stats/types.ts';
import { loadTypeface, TYPEFACE } from '../render/typeface.ts';
import { connection } from './cloud/connection.ts';
import { notFound } from './components/notices.ts';
import { frame } from './frame/frame.ts';
import type { GameOutlet } from './frame/game-outlet.ts';
import { removedNotice } from './frame/players.ts';
import { followHistory } from './history.ts';
import { Installation } from './installation.ts';
import { t } from './language.ts';
import { appMessages as m } from './messages/app.ts';
import { onlineCode } from './online.ts';
import { home } from './pages/home/home.ts';
import { findPage } from './pages/index.ts';
import { profiles } from './profiles/profiles.ts';
import { parseRoute } from './route.ts';
import { HomeProgress } from './state/home-progress.ts';
import { writeLocal } from './state/local-values.ts';
import { store } from './state/store.ts';
import { Updates } from './updates.ts';

/** Shows the screen that the address names. It owns the page, so it renders without a shadow root. */
export class HubApp extends LitElement {
  readonly #progress = new HomeProgress(this, () => void this.#refresh());
  readonly #installation = new Installation(this);
  readonly #updates = new Updates(this);
  // Text that first paints in another face would shift when these arrive.
  readonly #typeface = Promise.allSettled([loadTypeface(), document.fonts.load(`1em ${TYPEFACE}`)]);
  #route = parseRoute(location.hash);
  #homeScroll = 0;
  #syncing?: Promise<void>;

  get #atHome(): boolean {
    return this.#route.page === '';
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override async scheduleUpdate(): Promise<void> {
    await this.#typeface;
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
    followHistory(() => void this.#navigate());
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
    if (!profiles.current) return removedNotice();
    if (this.#atHome) return this.#framed(home(this.#progress));
    const page = findPage(this.#route.page);
    if (page) {
      const content = html`<h1 class="title" tabindex="-1">${t(page.title)}</h1>
        <hub-outlet .listing=${page}></hub-outlet>`;
      return this.#framed(keyed(page, content));
    }
    const manifest = findManifest(this.#route.page);
    if (!manifest) return notFound(this.#route.page);
    const game = html`<hub-game role="main" .manifest=${manifest} .route=${this.#route}></hub-game>`;
    return html`${keyed(this.#route, game)}`;
  }

  #framed(content: unknown): TemplateResult {
    const { page } = this.#route;
    return frame(
      { page, progress: this.#progress, installation: this.#installation, updates: this.#updates },
      content,
    );
  }

  /** The first screen goes first: the summary may have much to count, and the service worker fetches the whole app. */
  async #start(): Promise<void> {
    const entered = this.#enterRoute();
    const left = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
    await Promise.race([this.querySelector<GameOutlet>('hub-game')?.opened, left]);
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
    const manifest = findManifest(this.#route.page);
    const page = (manifest ?? findPage(this.#route.page))?.title;
    document.title = t(page ? m.documentTitle({ page }) : m.name);
    if (manifest) writeLocal('last-game', manifest.tag);
    return this.#refresh();
  }

  /** Skipped during a game, which shows no progress and reports its own theme. */
  async #refresh(): Promise<void> {
    if (profiles.current && !findManifest(this.#route.page)) await this.#progress.refresh();
  }

  async #reload(): Promise<void> {
    this.#updates.outdated = false;
    // Reading queues behind the last save of a game that was just left.
    await this.#progress.refresh();
    if (this.#atHome) location.reload();
    else this.#updates.outdated = true;
  }
}

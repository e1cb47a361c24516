import { html, LitElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { loadTypeface, TYPEFACE } from '../render/typeface.ts';
import { findListing } from './catalogue.ts';
import { home } from './home.ts';
import { Installation } from './installation.ts';
import { notFound } from './notices.ts';
import { parseRoute } from './route.ts';
import { Shelf } from './shelf.ts';
import { Updates } from './updates.ts';

/** Shows the screen that the address names. It owns the page, so it renders without a shadow root. */
export class HubApp extends LitElement {
  readonly #shelf = new Shelf(this);
  readonly #installation = new Installation(this);
  readonly #updates = new Updates(this);
  // Text that first paints in another face would shift when these arrive.
  readonly #typeface = Promise.allSettled([loadTypeface(), document.fonts.load(`1em ${TYPEFACE}`)]);
  #route = parseRoute(location.hash);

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
    addEventListener('hashchange', () => void this.#navigate());
    document.addEventListener('visibilitychange', () => {
      if (this.#atHome && !document.hidden) void this.#shelf.refresh();
    });
    this.#arrive();
    // Without a worker the app still plays online, and the home screen promises no more.
    if (import.meta.env.PROD) this.#updates.register().catch(() => {});
  }

  protected override updated(): void {
    if (this.#updates.outdated && this.#atHome) void this.#reload();
  }

  protected override render(): TemplateResult {
    if (this.#atHome) return home(this.#shelf, this.#installation, this.#updates);
    const listing = findListing(this.#route.page);
    if (!listing) return notFound(this.#route.page);
    const stage = html`<hub-stage role="main" .listing=${listing} .route=${this.#route}></hub-stage>`;
    return html`${keyed(this.#route, stage)}`;
  }

  async #navigate(): Promise<void> {
    this.#route = parseRoute(location.hash);
    this.requestUpdate();
    await this.updateComplete;
    this.#arrive();
    this.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }

  #arrive(): void {
    const listing = findListing(this.#route.page);
    document.title = listing ? `${listing.title} · Pocket Arcade` : 'Pocket Arcade';
    if (listing) this.#shelf.feature(listing.tag);
    if (this.#atHome) void this.#shelf.refresh();
  }

  async #reload(): Promise<void> {
    this.#updates.outdated = false;
    // Reading queues behind the last save of a game that was just left.
    await this.#shelf.refresh();
    if (this.#atHome) location.reload();
    else this.#updates.outdated = true;
  }
}

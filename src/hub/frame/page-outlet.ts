import { render } from 'lit';
import { loadFailed } from '../components/notices.ts';
import type { PageListing } from '../pages/index.ts';
import { store } from '../state/store.ts';

/** Loads a page, and shows it once the player's progress is there to fill it. */
export class PageOutlet extends HTMLElement {
  declare listing: PageListing;

  connectedCallback(): void {
    this.#show().catch(() => render(loadFailed(this.listing.title), this));
  }

  async #show(): Promise<void> {
    const [{ default: Page }] = await Promise.all([this.listing.load(), store.open()]);
    const tag = `hub-${this.listing.name}`;
    if (!customElements.get(tag)) customElements.define(tag, Page);
    this.replaceChildren(new Page());
  }
}

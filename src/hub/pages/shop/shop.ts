import { mdiCheckBold, mdiStarFourPointsCircle } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Message } from '../../../core/catalogue.ts';
import { icon } from '../../../element/icon.ts';
import type { Shelf } from '../../../element/shelf.ts';
import { storageCause } from '../../../storage/faults.ts';
import { Saves } from '../../../storage/saves.ts';
import { HubElement } from '../../components/hub-element.ts';
import { cover } from '../../components/progress-parts.ts';
import { t } from '../../language.ts';
import { appMessages } from '../../messages/app.ts';
import { shopMessages as m } from '../../messages/shop.ts';
import { currentStorage } from '../../profiles/current.ts';
import { readLocal } from '../../state/local-values.ts';
import { rewardStore } from '../../state/progress.ts';
import { store } from '../../state/store.ts';
import { picked, radioOption } from '../stats/parts.ts';
import { offerDialog, type Ownership } from './offer-dialog.ts';
import './preview.ts';
import { gamesWithLooks, loadShelves, type Offer, offersOn } from './shelves.ts';
import './shop.css';

const saves = new Saves(currentStorage);

function pickedGame(): string {
  const wanted = picked('game') ?? readLocal('last-game');
  return (gamesWithLooks.find(({ tag }) => tag === wanted) ?? gamesWithLooks[0]).tag;
}

function priceTag({ price }: Offer, ownership: Ownership): TemplateResult {
  if (ownership === 'in-use') return html`<small class="coin-tag">${icon(mdiCheckBold)}${t(m.inUse)}</small>`;
  if (ownership === 'owned') return html`<small class="muted">${t(m.owned)}</small>`;
  return html`<small class="coin-tag" role="img" aria-label=${t(m.price({ coins: price }))}>
    ${icon(mdiStarFourPointsCircle)}${t.number(price)}
  </small>`;
}

/** Sells the looks of one game at a time, whose art loads when it is picked. */
export default class ShopPage extends HubElement {
  #game = '';
  /** Undefined while they load, and empty if they did not. */
  #shelves?: Shelf[];
  #settings: Record<string, unknown> = {};
  #open?: Offer;
  #fault?: Message;

  constructor() {
    super();
    this.listen('hashchange', () => this.requestUpdate());
    store.follow(this, () => void this.#read());
  }

  protected override willUpdate(): void {
    if (pickedGame() === this.#game) return;
    [this.#game, this.#shelves] = [pickedGame(), undefined];
    void this.#read();
  }

  protected override render(): TemplateResult {
    const options = gamesWithLooks.map(({ tag, title }) =>
      radioOption(this, 'game', tag, tag === this.#game, html`${cover(tag)}<span>${t(title)}</span>`),
    );
    const offer = this.#open;
    return html`<div class="game-picker" role="radiogroup" aria-label=${t(m.game)}>${options}</div>
      ${this.#shelves?.map((shelf) => this.#shelf(shelf))}
      ${this.#shelves?.length === 0 ? html`<p class="panel" role="alert">${t(m.notLoaded)}</p>` : nothing}
      ${this.#shelves && html`<p class="muted shop-note">${t(m.intro)}</p>`}
      ${
        offer &&
        offerDialog({
          offer,
          ownership: this.#ownershipOf(offer),
          coins: store.summary!.coins,
          fault: this.#fault,
          take: () => void this.#take(offer),
          close: () => this.#show(undefined),
        })
      }`;
  }

  #shelf(shelf: Shelf): TemplateResult {
    const { label, shared } = shelf.setting;
    const card = (offer: Offer): TemplateResult => {
      const ownership = this.#ownershipOf(offer);
      return html`<li>
        <button class="panel look ${ownership}" aria-haspopup="dialog" @click=${() => this.#show(offer)}>
          <hub-look-preview .offer=${offer}></hub-look-preview>
          <span><b>${t(offer.name)}</b> ${priceTag(offer, ownership)}</span>
        </button>
      </li>`;
    };
    const game = shared ? m.shared : gamesWithLooks.find(({ tag }) => tag === this.#game)!.title;
    return html`<section>
      <h2 class="heading shelf-heading">${t(label)} <small class="muted">${t(game)}</small></h2>
      <ul class="shelf">
        ${repeat(offersOn(this.#game, shelf), ({ item }) => item, card)}
      </ul>
    </section>`;
  }

  #ownershipOf({ shelf: { key, setting }, value, item, price }: Offer): Ownership {
    const stored = String(this.#settings[key]);
    if (value === (Object.hasOwn(setting.choices, stored) ? stored : setting.default)) return 'in-use';
    return price === 0 || store.summary!.looks.has(item) ? 'owned' : 'for-sale';
  }

  #show(offer: Offer | undefined): void {
    [this.#open, this.#fault] = [offer, undefined];
    this.requestUpdate();
  }

  async #read(): Promise<void> {
    const game = this.#game;
    if (!game) return;
    const [shelves, settings] = await Promise.all([
      loadShelves(game).catch(() => []),
      saves.readSettings(game).catch(() => ({})),
    ]);
    if (game !== this.#game) return;
    [this.#shelves, this.#settings] = [shelves, settings];
    this.requestUpdate();
  }

  async #take(offer: Offer): Promise<void> {
    const { game, shelf, value, item, price } = offer;
    try {
      if (this.#ownershipOf(offer) === 'for-sale' && !(await rewardStore.buyLook(item, price))) return;
      await saves.writeSettings(
        { tag: game, settings: { [shelf.key]: shelf.setting } },
        { [shelf.key]: value },
      );
    } catch (error) {
      this.#fault = appMessages.unchanged({ cause: storageCause(error) });
    }
    await this.#read();
    await this.updateComplete;
    // The button that had the focus has given way to another.
    this.querySelector<HTMLElement>('.offer [autofocus]')?.focus();
  }
}

import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Setup } from '../../../core/game.ts';
import { ref } from 'lit/directives/ref.js';
import type { Message } from '../../../core/catalogue.ts';
import { formatTime } from '../../../core/format.ts';
import type { GameEventMap } from '../../../element/events.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { type AssistRequest, PRICES, quote, type Quote } from '../../../progress/stats/prices.ts';
import { showModal } from '../../components/dialogs.ts';
import { t } from '../../language.ts';
import { appMessages } from '../../messages/app.ts';
import { playMessages as m } from '../../messages/play.ts';
import { store } from '../../state/store.ts';

const coins = (): number => store.summary?.coins ?? 0;
const balance = (price: number): Message =>
  coins() < price
    ? m.balanceShort({ coins: coins(), missing: price - coins() })
    : m.balance({ coins: coins() });

/** Ends How to play. Nothing is charged without storage, and an expansion sells nothing. */
export function priceList(
  { sells, expansionOf }: GameManifest,
  setup?: Setup,
): TemplateResult | typeof nothing {
  if (!sells || store.storageFault || (setup && expansionOf?.(setup))) return nothing;
  const text = (sells === 'hint' ? m.hintCosts : m.powerUpCosts)({ price: PRICES[sells] });
  return html`<p slot="help" class="remark">${t(text)}</p>`;
}

/** Answers `game-assist`: names the price, and takes the coins. */
export class AssistCheckout {
  #offer?: { quoteNow: () => Quote; answer: (agreed: boolean) => void };

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly showToast: (title: Message, text: Message) => void,
    /** Stops the game's clock, and returns what starts it again. */
    private readonly pauseGame: () => () => void,
  ) {}

  /** `seed` is the run's. A check shows no step, so it costs no coins. */
  async sell(
    { game, run, setup, name }: GameEventMap['game-assist']['detail'],
    seed: string,
  ): Promise<boolean> {
    if (name === 'check') return true;
    try {
      await store.open();
      // Nothing can be earned without storage, so nothing is charged.
      if (store.storageFault) return true;
      return await this.#charge({ game, run: run!, seed, setup: setup!, item: name });
    } catch {
      return true;
    }
  }

  /** For the game's own question before an extra power-up, which comes ahead of `game-assist`. */
  priceTag(): TemplateResult {
    const price = PRICES.powerUp;
    const short = !store.storageFault && store.summary && coins() < price;
    const text = store.storageFault ? m.extraIsFree : m.extraPrice({ price, balance: balance(price) });
    return html`<p slot=${short ? 'no-extra' : 'extra'} class="remark">${t(text)}</p>`;
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#offer) return nothing;
    const { quoteNow, answer } = this.#offer;
    const { price, freeIn } = quoteNow();
    const affordable = coins() >= price;
    return html`<dialog
      class="sheet hint-offer"
      aria-labelledby="offer-title"
      ${ref(showModal)}
      @close=${({ target }: Event) => answer((target as HTMLDialogElement).returnValue === 'yes')}
    >
      <h2 id="offer-title">${t(price ? m.hintPrice({ price }) : m.hintIsFree)}</h2>
      <p>${t(balance(price))}</p>
      <p class="wait">
        ${freeIn ? t.parts(m.nextFreeHint({ time: html`<b>${formatTime(freeIn)}</b>` })) : t(m.costsNothing)}
      </p>
      <form method="dialog">
        <button class="button">${affordable ? t(appMessages.notNow) : t(m.keepThinking)}</button>
        ${affordable ? html`<button class="button filled" value="yes" autofocus>${price ? t(m.buy) : t(m.take)}</button>` : nothing}
      </form>
    </dialog>`;
  }

  /** Answers no to an open offer. */
  close(): void {
    this.#offer?.answer(false);
  }

  async #charge(request: AssistRequest): Promise<boolean> {
    const { game, run, item } = request;
    const { rewardStore } = await import('../../state/progress.ts');
    // The summary in `store` may lack the last hint: during a sync it lags by seconds.
    const { freeHints } = await rewardStore.summary();
    const quoteNow = (): Quote => quote(request, freeHints, Date.now());
    if (item === 'hint' && quoteNow().price > 0 && !(await this.#ask(quoteNow))) return false;
    const { price, board } = quoteNow();
    const paid = await rewardStore.buy({ game, run, item, price, board });
    if (!paid) this.showToast(m.tooFewCoins, m.priceAndBalance({ price, coins: coins() }));
    else if (price > 0) this.showToast(m.coinsSpent({ price }), item === 'hint' ? m.forHint : m.forPowerUp);
    return paid;
  }

  async #ask(quoteNow: () => Quote): Promise<boolean> {
    const resume = this.pauseGame();
    const countdown = setInterval(() => this.host.requestUpdate(), 500);
    const agreed = await new Promise<boolean>((answer) => {
      this.#offer = { quoteNow, answer };
      this.host.requestUpdate();
    });
    clearInterval(countdown);
    this.#offer = undefined;
    resume();
    this.host.requestUpdate();
    return agreed;
  }
}

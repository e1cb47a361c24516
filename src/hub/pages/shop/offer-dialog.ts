import { mdiPlay } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Message } from '../../../core/catalogue.ts';
import { icon } from '../../../element/icon.ts';
import { findManifest } from '../../../games/index.ts';
import { textButton } from '../../components/buttons.ts';
import { riskyButton, showModal } from '../../components/dialogs.ts';
import { t } from '../../language.ts';
import { appMessages } from '../../messages/app.ts';
import { shopMessages as m } from '../../messages/shop.ts';
import { gameHash } from '../../route.ts';
import type { Offer } from './shelves.ts';

export type Ownership = 'in-use' | 'owned' | 'for-sale';

interface OfferDialog {
  offer: Offer;
  ownership: Ownership;
  coins: number;
  /** Why it could not be bought or chosen. */
  fault?: Message;
  /** Buys it if need be, and uses it. */
  take: () => void;
  close: () => void;
}

function statusOf({ offer: { name, price }, ownership, coins }: OfferDialog): Message {
  if (ownership === 'in-use') return m.nowInUse({ look: name });
  if (ownership === 'owned') return m.owned;
  return coins < price ? m.short({ price, missing: price - coins }) : m.balance({ coins });
}

function action({ offer: { game, price }, ownership, coins, take }: OfferDialog): unknown {
  if (ownership === 'owned') return textButton(m.use, take, 'filled');
  if (ownership === 'for-sale') return coins < price ? nothing : riskyButton(m.buy({ coins: price }), take);
  const label = appMessages.playGame({ game: findManifest(game)!.title });
  return html`<a class="button filled" href=${gameHash(game)}>${icon(mdiPlay)} ${t(label)}</a>`;
}

/** Shows a look large and in motion, with its price, before anything is paid. Close has the focus. */
export function offerDialog(props: OfferDialog): TemplateResult {
  const { offer, ownership, fault, close } = props;
  return html`<dialog class="sheet offer" aria-label=${t(offer.name)} ${ref(showModal)} @close=${close}>
    <hub-look-preview
      data-live
      role="img"
      aria-label=${t(m.preview({ look: offer.name }))}
      .offer=${offer}
    ></hub-look-preview>
    <div class=${ownership}>
      <h2>${t(offer.name)}</h2>
      <p role="status">${t(fault ?? statusOf(props))}</p>
      ${action(props)}
      <form method="dialog"><button class="button" autofocus>${t(m.close)}</button></form>
    </div>
  </dialog>`;
}

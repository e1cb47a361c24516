import { html, nothing, type TemplateResult } from 'lit';
import { card } from '../card/card.ts';
import type { Message } from '../../../core/catalogue.ts';
import { common } from '../../../core/messages/common.ts';
import type { Translate } from '../../../core/translate.ts';
import { questionMessages as m } from '../../messages/dialogs.ts';

export interface Question {
  title: Message;
  text?: Message;
  /** The label of the button that agrees. Without it, there is nothing to agree to. */
  yes?: Message;
  /** What the page may add to the text. */
  note?: TemplateResult;
  answer: (agreed: boolean) => void;
}

export const question = (t: Translate, { title, text, yes, note, answer }: Question): TemplateResult =>
  card(t, {
    kind: 'question',
    title,
    body: html`${text ? html`<p>${t(text)}</p>` : nothing} ${note}
      <div class="row">
        ${yes ? html`<button class="secondary" @click=${() => answer(false)}>${t(common.cancel)}</button>` : nothing}
        <button class="primary" @click=${() => answer(Boolean(yes))}>${t(yes ?? m.keepPlaying)}</button>
      </div>`,
  });

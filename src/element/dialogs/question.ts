import { html, nothing, type TemplateResult } from 'lit';
import { card } from './card.ts';

export interface Question {
  title: string;
  text?: string;
  /** The label of the button that agrees. Without it, there is nothing to agree to. */
  yes?: string;
  /** What the page may add to the text. */
  note?: TemplateResult;
  answer: (agreed: boolean) => void;
}

export const question = ({ title, text, yes, note, answer }: Question): TemplateResult =>
  card({
    kind: 'question',
    title,
    body: html`${text ? html`<p>${text}</p>` : nothing} ${note}
      <div class="row">
        ${yes ? html`<button class="secondary" @click=${() => answer(false)}>Cancel</button>` : nothing}
        <button class="primary" @click=${() => answer(Boolean(yes))}>${yes ?? 'Keep playing'}</button>
      </div>`,
  });

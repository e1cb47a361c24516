import { html, type TemplateResult } from 'lit';
import { card } from './card.ts';

export interface Question {
  title: string;
  text: string;
  /** The label of the button that agrees. */
  yes: string;
  /** What the page may add to the text. */
  note?: TemplateResult;
  answer: (agreed: boolean) => void;
}

export const question = ({ title, text, yes, note, answer }: Question): TemplateResult =>
  card({
    kind: 'question',
    title,
    body: html`<p>${text}</p>
      ${note}
      <div class="row">
        <button class="secondary" @click=${() => answer(false)}>Cancel</button>
        <button class="primary" @click=${() => answer(true)}>${yes}</button>
      </div>`,
  });

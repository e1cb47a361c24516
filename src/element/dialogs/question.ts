import { html, type TemplateResult } from 'lit';
import { card } from './card.ts';

export interface Question {
  title: string;
  text: string;
  /** The label of the button that agrees. */
  yes: string;
  answer: (agreed: boolean) => void;
}

export const question = ({ title, text, yes, answer }: Question): TemplateResult =>
  card({
    kind: 'question',
    title,
    body: html`<p>${text}</p>
      <div class="row">
        <button class="secondary" @click=${() => answer(false)}>Cancel</button>
        <button class="primary" @click=${() => answer(true)}>${yes}</button>
      </div>`,
  });

import { html, type TemplateResult } from 'lit';
import { icon } from '../icon.ts';
import type { HelpStep } from '../presentation.ts';
import { card } from './card.ts';

const step = (item: HelpStep): TemplateResult =>
  html`<li>
    ${icon(item.icon)}
    <h3>${item.title}</h3>
    <p>${item.text}</p>
  </li>`;

export const help = (game: string, steps: HelpStep[], close: () => void): TemplateResult =>
  card({
    kind: 'help',
    title: 'How to play',
    close,
    body: html`<ol aria-label=${game}>
        ${steps.map(step)}
      </ol>
      <button class="secondary" @click=${close}>Got it</button>`,
  });

import { html, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { icon } from '../../element/icon.ts';
import { t } from '../language.ts';

type OnClick = (click: MouseEvent) => unknown;

/** `variant` is a class in styles/controls.css, such as `filled`. */
export const textButton = (label: Message, onClick: OnClick, variant = ''): TemplateResult =>
  html`<button class="button ${variant}" @click=${onClick}>${t(label)}</button>`;

export const iconOnlyButton = (
  label: Message,
  path: string,
  onClick: OnClick,
  variant = '',
): TemplateResult =>
  html`<button class="button ${variant}" aria-label=${t(label)} title=${t(label)} @click=${onClick}>
    ${icon(path)}
  </button>`;

import { html, type TemplateResult } from 'lit';
import { icon } from '../../element/icon.ts';

export const roundButton = (label: string, path: string, use: () => void, disabled = false): TemplateResult =>
  html`<button class="round" aria-label=${label} title=${label} ?disabled=${disabled} @click=${use}>
    ${icon(path)}
  </button>`;

/** `picture` may be an icon's path. */
export const toggleButton = (
  label: string,
  picture: string | TemplateResult,
  isOn: boolean,
  use: () => void,
): TemplateResult =>
  html`<button class="round" aria-label=${label} title=${label} aria-pressed=${isOn} @click=${use}>
    ${typeof picture === 'string' ? icon(picture) : picture}
  </button>`;

import { html, type SVGTemplateResult, type TemplateResult } from 'lit';

/** A game's picture, cropped about its centre to fill the element. `size` is the box that it was drawn in. */
export const picture = (name: string, art: SVGTemplateResult, size = '100 100'): TemplateResult =>
  html`<svg class=${name} viewBox="0 0 ${size}" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    ${art}
  </svg>`;

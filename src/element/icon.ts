import { html, type TemplateResult } from 'lit';

/** `path` is on a 24 × 24 grid. */
export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" width="24" height="24" fill="currentColor" aria-hidden="true">
    <path d=${path} />
  </svg>`;

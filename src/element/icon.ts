import { mdiChevronLeft, mdiChevronRight } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';

/** `path` is on a 24 × 24 grid. A chevron means back or on, so it turns with the direction of reading. */
export const icon = (path: string): TemplateResult =>
  html`<svg
    class=${path === mdiChevronLeft || path === mdiChevronRight ? 'points-along' : nothing}
    viewBox="0 0 24 24"
    width="24"
    height="24"
    fill="currentColor"
    aria-hidden="true"
  >
    <path d=${path} />
  </svg>`;

import { mdiChevronLeft, mdiChevronRight, mdiRedo, mdiUndo } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';

/** These turn with the direction of reading. */
const BACK_OR_ON = [mdiChevronLeft, mdiChevronRight, mdiUndo, mdiRedo];

/** `path` is on a 24 × 24 grid. */
export const icon = (path: string): TemplateResult =>
  html`<svg
    class=${BACK_OR_ON.includes(path) ? 'points-along' : nothing}
    viewBox="0 0 24 24"
    width="24"
    height="24"
    fill="currentColor"
    aria-hidden="true"
  >
    <path d=${path} />
  </svg>`;

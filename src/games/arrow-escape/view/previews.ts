import { mdiGate, mdiKeyVariant, mdiLock, mdiSwapHorizontalBold } from '@mdi/js';
import type { TemplateResult } from 'lit';
import { Preview } from '../../../board/previews.ts';

// prettier-ignore
export const previews: Record<string, TemplateResult> = {
  levels: new Preview(1)
    .arrow(1, [4, 0, 1, 2]).arrow(5, [3, 7, 11]).arrow(2, [6, 5, 9, 8]).arrow(4, [10, 14, 15]).arrow(7, [13, 12])
    .render(),
  mirrors: new Preview(6)
    .mirror(2, 1).mirror(14, -1)
    .arrow(1, [8, 4, 0, 1]).arrow(5, [3, 7, 11, 15]).arrow(4, [5, 6, 10, 9]).arrow(2, [12, 13])
    .render(),
  locks: new Preview(3)
    .arrow(4, [4, 0, 1, 2]).arrow(5, [5, 6, 7, 11]).arrow(1, [10, 9, 8]).arrow(2, [12, 13, 14])
    .badge(1, 10, mdiKeyVariant).badge(1, 3, mdiLock).badge(5, 5, mdiKeyVariant).badge(5, 15, mdiLock)
    .render(),
  switches: new Preview(4)
    .arrow(2, [8, 4, 0, 1]).arrow(1, [3, 7, 6, 5]).arrow(7, [9, 10, 11]).arrow(5, [15, 14, 13])
    .badge(1, 3, mdiSwapHorizontalBold).badge(1, 2, mdiGate).badge(1, 12, mdiGate)
    .render(),
};

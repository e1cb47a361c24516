import { mdiChevronLeft, mdiChevronRight } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translate } from '../../../core/translate.ts';
import { iconButton } from '../../hud.ts';
import { ownBoardMessages as m } from '../../messages/dialogs.ts';

/** Steps through the boards of a text, round from the last to the first, or goes straight to one. */
export function boardPicker(
  t: Translate,
  count: number,
  chosen: number,
  choose: (index: number) => void,
): TemplateResult {
  const step = (by: number) => (): void => choose((chosen + by + count) % count);
  const option = (_: unknown, index: number): TemplateResult =>
    html`<option .selected=${live(index === chosen)}>${t(m.board({ number: index + 1, count }))}</option>`;
  return html`<div class="row picker">
    ${iconButton(t(m.previous), mdiChevronLeft, step(-1), 'round')}
    <select
      aria-label=${t(m.choice)}
      @change=${({ target }: Event) => choose((target as HTMLSelectElement).selectedIndex)}
    >
      ${Array.from({ length: count }, option)}
    </select>
    ${iconButton(t(m.next), mdiChevronRight, step(1), 'round')}
  </div>`;
}

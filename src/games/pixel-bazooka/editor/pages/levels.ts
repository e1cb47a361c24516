import { mdiDelete, mdiPencil } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { card } from '../../../../element/dialogs/card.ts';
import { question } from '../../../../element/dialogs/question.ts';
import type { KeptLevel } from '../../../../progress/revisions.ts';
import { emptyLevel } from '../../level/geometry.ts';
import { button } from '../bars.ts';
import { nameOf } from '../words.ts';
import type { Page } from './context.ts';
import { detailsPage } from './details.ts';
import { importPage } from './import.ts';

const deletePage =
  (kept: KeptLevel): Page =>
  ({ remove, open }) =>
  () =>
    question({
      title: 'Delete this level?',
      text: `“${nameOf(kept.content)}” goes for good.`,
      yes: 'Delete',
      answer(agreed) {
        if (agreed) remove(kept);
        open(levelsPage);
      },
    });

/** The kept levels, and the ways to begin another. */
export const levelsPage: Page = ({ shelf, shown, edit, open, close, attempt, status }) => {
  const row = (kept: KeptLevel): TemplateResult => {
    const name = nameOf(kept.content);
    const diverged = shelf.levels.some((other) => other !== kept && other.level === kept.level);
    const rename = attempt(() => {
      edit(kept);
      open(detailsPage);
    });
    return html`<div class="kept">
      <button
        class="option"
        aria-current=${kept.id === shelf.current?.id}
        @click=${attempt(() => edit(kept))}
      >
        <span>${name}${diverged ? html`<small>Edited in two places. Each is kept.</small>` : nothing}</span>
      </button>
      ${button(`Rename ${name}`, mdiPencil, rename)}
      ${button(`Delete ${name}`, mdiDelete, () => open(deletePage(kept)))}
    </div>`;
  };
  return () =>
    card({
      kind: 'own shelf',
      title: 'My levels',
      close,
      body: html`<div class="row">
          <button class="primary" @click=${() => edit(emptyLevel(`My level ${shelf.levels.length + 1}`))}>
            New level
          </button>
          <button class="secondary" @click=${() => open(importPage)}>Open…</button>
        </div>
        <button class="secondary" @click=${() => edit(shown)}>Copy the level on show</button>
        ${status()} ${shelf.levels.map(row)}
        <small>
          ${shelf.stored ? 'Each change is saved on this device.' : 'Nothing is saved here. Share a level to keep it.'}
          ${shelf.unreadable ? `Left unopened, as damaged or from a newer version: ${shelf.unreadable}.` : nothing}
        </small>`,
    });
};

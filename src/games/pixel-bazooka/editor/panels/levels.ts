import { mdiDelete, mdiPencil } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { card } from '../../../../element/dialogs/card/card.ts';
import { question } from '../../../../element/dialogs/question/question.ts';
import type { StoredLevel } from '../../../../progress/revisions.ts';
import { emptyLevel } from '../../level/geometry.ts';
import { editorMessages as m } from '../../messages/editor.ts';
import { defaultName, displayName } from '../names.ts';
import { button } from '../toolbars.ts';
import type { EditorPanel } from './context.ts';
import { detailsPanel } from './details.ts';
import { importPanel } from './import.ts';

const deletePanel =
  (stored: StoredLevel): EditorPanel =>
  ({ t, remove, open }) =>
  () =>
    question(t, {
      title: m.deleteTitle,
      text: m.deleteWarning({ name: displayName(stored.content) }),
      yes: m.delete,
      answer(agreed) {
        if (agreed) remove(stored);
        open(levelsPanel);
      },
    });

/** The saved levels, and the ways to begin another. */
export const levelsPanel: EditorPanel = ({ t, saved, shown, edit, open, close, attempt, status }) => {
  const create = (): void => edit(emptyLevel(defaultName(t, saved.levels)));
  const row = (stored: StoredLevel): TemplateResult => {
    const name = displayName(stored.content);
    const diverged = saved.levels.some((other) => other !== stored && other.level === stored.level);
    const rename = attempt(() => {
      edit(stored);
      open(detailsPanel);
    });
    return html`<div class="saved-level">
      <button
        class="option"
        aria-current=${stored.id === saved.current?.id}
        @click=${attempt(() => edit(stored))}
      >
        <span>${t(name)}${diverged ? html`<small>${t(m.diverged)}</small>` : nothing}</span>
      </button>
      ${button(t(m.renameLevel({ name })), mdiPencil, rename)}
      ${button(t(m.deleteLevel({ name })), mdiDelete, () => open(deletePanel(stored)))}
    </div>`;
  };
  return () =>
    card(t, {
      kind: 'own',
      title: m.myLevels,
      close,
      body: html`<div class="row">
          <button class="primary" @click=${create}>${t(m.newLevel)}</button>
          <button class="secondary" @click=${() => open(importPanel)}>${t(m.openOther)}</button>
        </div>
        <button class="secondary" @click=${() => edit(shown)}>${t(m.copyShown)}</button>
        ${status()} ${saved.levels.map(row)}
        <small>
          ${t(saved.stored ? m.stored : m.notStored)}
          ${saved.unreadable ? t(m.unreadable({ count: saved.unreadable })) : nothing}
        </small>`,
    });
};

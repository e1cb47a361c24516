import { mdiDelete } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { card } from '../../../element/dialogs/card/card.ts';
import { question } from '../../../element/dialogs/question/question.ts';
import { menuMessages, questionMessages } from '../../../element/messages/dialogs.ts';
import type { StoredLevel } from '../../../progress/revisions.ts';
import { studioMessages as m } from '../../messages/studio.ts';
import { boardPicture } from '../art.ts';
import { isFinished, readSketch } from '../board-text.ts';
import { roundButton } from '../buttons.ts';
import type { Panel } from './context.ts';
import { newBoardPanel, pastePanel } from './new-board.ts';
import { printBoards, printDailies } from './print.ts';

const deletePanel =
  (stored: StoredLevel): Panel =>
  ({ t, workspace, open }) =>
  () =>
    question(t, {
      title: questionMessages.confirm({ action: m.delete }),
      text: m.deleteWarning({ name: stored.content.name }),
      yes: m.delete,
      answer(agreed) {
        const { library } = workspace;
        if (agreed) void library.remove(stored);
        if (agreed && stored.id === library.current?.id) workspace.begin(t);
        open(boardsPanel);
      },
    });

/** The saved boards, and the ways to begin another. */
export const boardsPanel: Panel = (context) => {
  const { t, workspace, open, close, attempt, status } = context;
  const { game, library } = workspace;
  const thumbnail = (text: string): unknown => {
    const sketch = readSketch(game, text);
    return sketch ? boardPicture(sketch, game.draw(sketch)) : nothing;
  };
  const row = (stored: StoredLevel): TemplateResult => {
    const { name, text } = stored.content;
    const choose = attempt(() => (workspace.open(stored) ? close() : m.unreadable));
    return html`<div class="saved-board">
      <button class="option" aria-current=${stored.id === library.current?.id} @click=${choose}>
        ${guard([text], () => thumbnail(text))}<bdi>${name}</bdi>
      </button>
      ${roundButton(t(m.deleteBoard({ name })), mdiDelete, () => open(deletePanel(stored)))}
    </div>`;
  };
  const finished = library.levels.map(({ content }) => content).filter(({ text }) => isFinished(text));
  const printAll = attempt(() => printBoards(context, finished.toReversed()));
  return () =>
    card(t, {
      kind: 'own boards',
      title: m.myBoards,
      close,
      body: html`<div class="row">
          <button class="primary" @click=${() => open(newBoardPanel)}>${t(menuMessages.newBoard)}</button>
          <button class="secondary" @click=${() => open(pastePanel)}>${t(m.paste)}</button>
        </div>
        ${status()} ${library.levels.map(row)}
        <div class="row">
          <button class="secondary" ?disabled=${finished.length === 0} @click=${printAll}>
            ${t(m.printAll)}
          </button>
          <button class="secondary" @click=${attempt(() => printDailies(context))}>${t(m.printWeek)}</button>
        </div>
        ${library.stored ? nothing : html`<small>${t(m.notStored)}</small>`}`,
    });
};

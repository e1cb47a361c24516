import { html } from 'lit';
import { card } from '../../../../element/dialogs/card/card.ts';
import { LONGEST_TEXT } from '../../level/grammar.ts';
import { parseDraft } from '../../frontier/level/text.ts';
import { refuse } from '../../level/tokenizer.ts';
import { editorMessages as m } from '../../messages/editor.ts';
import { levelFaults } from '../../messages/level-errors.ts';
import type { EditorPanel } from './context.ts';

/** No character takes more bytes than this. */
const WIDEST_CHARACTER = 4;

async function read(file: File): Promise<string> {
  if (file.size > LONGEST_TEXT * WIDEST_CHARACTER) refuse(levelFaults.fileTooLarge({ most: LONGEST_TEXT }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows saves “Unicode” text as UTF-16, which opens with this byte.
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16' : 'utf-8').decode(bytes);
}

/** Whatever it opens becomes a new level, so it can harm no stored one. */
export const importPanel: EditorPanel = ({ t, edit, close, attempt, status }) => {
  let text = '';
  const openFile = attempt(async ({ target }) => {
    const input = target as HTMLInputElement;
    const [file] = input.files!;
    // The same file may be chosen again once it is fixed.
    input.value = '';
    if (file) edit(parseDraft(await read(file)));
  });
  return () =>
    card(t, {
      kind: 'own',
      title: m.importTitle,
      close,
      body: html`<textarea
          aria-label=${t(m.importLabel)}
          placeholder=${t(m.importPlaceholder)}
          rows="5"
          spellcheck="false"
          @input=${({ target }: Event) => (text = (target as HTMLTextAreaElement).value)}
        ></textarea>
        ${status()}
        <div class="row">
          <label class="secondary">${t(m.chooseFile)}<input type="file" @change=${openFile} /></label>
          <button class="primary" @click=${attempt(() => edit(parseDraft(text)))}>${t(m.open)}</button>
        </div>`,
    });
};

import { html } from 'lit';
import { card } from '../../../../element/dialogs/card.ts';
import { LONGEST_TEXT } from '../../level/grammar.ts';
import { parseDraft } from '../../level/parse.ts';
import { refuse } from '../../level/words.ts';
import type { Page } from './context.ts';

/** No character takes more bytes than this. */
const WIDEST_CHARACTER = 4;

async function read(file: File): Promise<string> {
  if (file.size > LONGEST_TEXT * WIDEST_CHARACTER)
    refuse(`the file is too large: a level has at most ${LONGEST_TEXT} characters`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows saves “Unicode” text as UTF-16, which opens with this byte.
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16' : 'utf-8').decode(bytes);
}

/** Whatever it opens becomes a new level, so it can harm no stored one. */
export const importPage: Page = ({ edit, close, attempt, status }) => {
  let text = '';
  const openFile = attempt(async ({ target }) => {
    const input = target as HTMLInputElement;
    const [file] = input.files!;
    // The same file may be chosen again once it is mended.
    input.value = '';
    if (file) edit(parseDraft(await read(file)));
  });
  return () =>
    card({
      kind: 'own',
      title: 'Open a level',
      close,
      body: html`<textarea
          aria-label="A level or its link"
          placeholder="Paste a level or its link"
          rows="5"
          spellcheck="false"
          @input=${({ target }: Event) => (text = (target as HTMLTextAreaElement).value)}
        ></textarea>
        ${status()}
        <div class="row">
          <label class="secondary">Choose file<input type="file" @change=${openFile} /></label>
          <button class="primary" @click=${attempt(() => edit(parseDraft(text)))}>Open</button>
        </div>`,
    });
};

import { html, nothing } from 'lit';
import { puzzleLink } from '../../../../core/link.ts';
import { copyField } from '../../../../element/copy-field.ts';
import { Copier } from '../../../../element/copier.ts';
import { card } from '../../../../element/dialogs/card/card.ts';
import { copyMessages, saveMessages } from '../../../../element/messages/export.ts';
import { saveFile } from '../../../../element/save-file.ts';
import { formatLevel } from '../../frontier/level/text.ts';
import { editorMessages as m } from '../../messages/editor.ts';
import { displayName } from '../names.ts';
import type { EditorPanel } from './context.ts';

/** The level as a link, a file or an element with the `puzzle` attribute. */
export const sharePanel: EditorPanel = ({ t, tools, shareUrl, close, attempt, status }) => {
  const { level } = tools.draft;
  const text = formatLevel(level);
  const puzzle = formatLevel(level, ' ');
  const copier = new Copier();
  const save = attempt(async () => {
    copier.uncopied = undefined;
    const file = new File([text, '\n'], `${t(displayName(level))}.bazooka.txt`, { type: 'text/plain' });
    return saveMessages[await saveFile(file)]({ file: file.name });
  });
  const link = attempt(() => copier.copy(puzzleLink(shareUrl!, puzzle), m.linkCopied));
  const embed = attempt(() =>
    copier.copy(`<pixel-bazooka puzzle="${puzzle}"></pixel-bazooka>`, m.htmlCopied),
  );
  return () =>
    card(t, {
      kind: 'own',
      title: m.share,
      close,
      body: html`<textarea
          aria-label=${t(m.levelText)}
          rows=${copier.uncopied ? 2 : 5}
          readonly
          .value=${text}
        ></textarea>
        ${status()} ${copyField(t(copyMessages.field), copier.uncopied)}
        <div class="row">
          <button class="secondary" @click=${save}>${t(m.saveFile)}</button>
          <button class="secondary" @click=${embed}>${t(m.copyHtml)}</button>
        </div>
        ${shareUrl ? html`<button class="primary" @click=${link}>${t(m.copyLink)}</button>` : nothing}`,
    });
};

import { html, nothing } from 'lit';
import type { Message } from '../../../../core/catalogue.ts';
import { copy } from '../../../../element/copy.ts';
import { card } from '../../../../element/dialogs/card/card.ts';
import { download } from '../../../../element/download.ts';
import { formatLevel } from '../../level/format.ts';
import { editorMessages as m } from '../../messages/editor.ts';
import { displayName } from '../names.ts';
import type { EditorPanel } from './context.ts';

const copyOut = async (text: string, done: Message): Promise<Message> =>
  (await copy(text)) ? done : m.noClipboard;

/** The level as a link, a file or an element with the `puzzle` attribute. */
export const sharePanel: EditorPanel = ({ t, tools, shareUrl, close, attempt, status }) => {
  const { level } = tools.draft;
  const text = formatLevel(level);
  const puzzle = formatLevel(level, ' ');
  const save = (): void =>
    download(`${t(displayName(level))}.bazooka.txt`, new Blob([text, '\n'], { type: 'text/plain' }));
  const link = attempt(() => copyOut(`${shareUrl}?${new URLSearchParams({ puzzle })}`, m.linkCopied));
  const embed = attempt(() => copyOut(`<pixel-bazooka puzzle="${puzzle}"></pixel-bazooka>`, m.htmlCopied));
  return () =>
    card(t, {
      kind: 'own',
      title: m.share,
      close,
      body: html`<textarea aria-label=${t(m.levelText)} rows="5" readonly .value=${text}></textarea>
        ${status()}
        <div class="row">
          <button class="secondary" @click=${save}>${t(m.saveFile)}</button>
          <button class="secondary" @click=${embed}>${t(m.copyHtml)}</button>
        </div>
        ${shareUrl ? html`<button class="primary" @click=${link}>${t(m.copyLink)}</button>` : nothing}`,
    });
};

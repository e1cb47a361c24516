import { html, nothing } from 'lit';
import { copyField } from '../../../element/copy-field.ts';
import { Copier } from '../../../element/copier.ts';
import { card } from '../../../element/dialogs/card/card.ts';
import { toShare } from '../../../element/dialogs/own-board/to-share.ts';
import { ownBoardMessages } from '../../../element/messages/dialogs.ts';
import { copyMessages, saveMessages } from '../../../element/messages/export.ts';
import { saveFile } from '../../../element/save-file.ts';
import { svgText } from '../../../logic/picture/picture.ts';
import { studioMessages as m } from '../../messages/studio.ts';
import { statusOf } from '../status.ts';
import type { Panel } from './context.ts';
import { printBoards } from './print.ts';

/** Only the app knows where the script is served. A page with an embed has loaded it already. */
function snippetOf(tag: string, text: string, shareUrl?: string): string {
  const puzzle = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const element = `<${tag} puzzle="${puzzle}"></${tag}>`;
  if (!shareUrl?.endsWith(`#/${tag}`) || !URL.canParse(shareUrl)) return element;
  return `<script type="module" src="${new URL(`embed/${tag}.js`, shareUrl)}"></script>\n${element}`;
}

/** The board must be finished. */
export const sharePanel: Panel = (context) => {
  const { t, workspace, shareUrl, close, attempt, status } = context;
  const { game, name, text, sketch } = workspace;
  const copier = new Copier();
  const { content, done } = toShare(text, shareUrl);
  const link = attempt(() => copier.copy(content, done));
  const snippet = attempt(() => copier.copy(snippetOf(game.info.tag, text, shareUrl), m.htmlCopied));
  const savePicture = attempt(async () => {
    const picture = svgText(game.printable.draw(game.puzzleOf(sketch)));
    const file = new File([picture], `${name}.svg`, { type: 'image/svg+xml' });
    copier.uncopied = undefined;
    return saveMessages[await saveFile(file)]({ file: file.name });
  });
  const print = attempt(() => printBoards(context, [{ name, text }]));
  return () => {
    const { kind, title } = statusOf(workspace);
    return card(t, {
      kind: 'own share',
      title: m.share,
      close,
      body: html`${kind === 'one' ? nothing : html`<p class="warning">${t(title)}</p>`}
        <textarea
          aria-label=${t(m.pasteLabel)}
          dir="ltr"
          rows=${copier.uncopied ? 2 : 4}
          readonly
          .value=${text}
        ></textarea>
        ${status()} ${copyField(t(copyMessages.field), copier.uncopied)}
        <div class="row">
          <button class="secondary" @click=${savePicture}>${t(m.savePicture)}</button>
          <button class="secondary" @click=${print}>${t(m.print)}</button>
        </div>
        <div class="row">
          <button class="secondary" @click=${snippet}>${t(m.copyHtml)}</button>
          <button class="primary" @click=${link}>
            ${t(ownBoardMessages[shareUrl ? 'copyLink' : 'copy'])}
          </button>
        </div>`,
    });
  };
};

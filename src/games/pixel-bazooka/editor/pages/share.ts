import { html, nothing } from 'lit';
import { copy } from '../../../../element/copy.ts';
import { card } from '../../../../element/dialogs/card.ts';
import { download } from '../../../../element/download.ts';
import { formatLevel } from '../../level/format.ts';
import { nameOf } from '../words.ts';
import type { Page } from './context.ts';

const copyOut = async (text: string, done: string): Promise<string> =>
  (await copy(text)) ? done : 'This page may not use the clipboard. Copy the text above, or save the file.';

/** The level as a link, a file or an element with the `puzzle` attribute. */
export const sharePage: Page = ({ bench, shareUrl, close, attempt, status }) => {
  const { level } = bench.draft;
  const text = formatLevel(level);
  const puzzle = formatLevel(level, ' ');
  const save = (): void =>
    download(`${nameOf(level)}.bazooka.txt`, new Blob([text, '\n'], { type: 'text/plain' }));
  const link = attempt(() =>
    copyOut(`${shareUrl}?${new URLSearchParams({ puzzle })}`, 'The link is copied.'),
  );
  const embed = attempt(() =>
    copyOut(`<pixel-bazooka puzzle="${puzzle}"></pixel-bazooka>`, 'The HTML is copied.'),
  );
  return () =>
    card({
      kind: 'own',
      title: 'Share',
      close,
      body: html`<textarea aria-label="The level as text" rows="5" readonly .value=${text}></textarea>
        ${status()}
        <div class="row">
          <button class="secondary" @click=${save}>Save file</button>
          <button class="secondary" @click=${embed}>Copy HTML</button>
        </div>
        ${shareUrl ? html`<button class="primary" @click=${link}>Copy link</button>` : nothing}`,
    });
};

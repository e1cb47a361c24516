import { html, nothing } from 'lit';
import { card } from '../../../../element/dialogs/card.ts';
import { formatLevel } from '../../level/format.ts';
import { nameOf } from '../words.ts';
import type { Page } from './context.ts';

async function copy(text: string, done: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return done;
  } catch {
    return 'This page may not use the clipboard. Copy the text above, or save the file.';
  }
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.bazooka.txt` }).click();
  URL.revokeObjectURL(href);
}

/** The level as a link, a file or an element with the `puzzle` attribute. */
export const sharePage: Page = ({ bench, shareUrl, close, attempt, status }) => {
  const { level } = bench.draft;
  const text = formatLevel(level);
  const puzzle = formatLevel(level, ' ');
  const link = attempt(() => copy(`${shareUrl}?${new URLSearchParams({ puzzle })}`, 'The link is copied.'));
  const embed = attempt(() =>
    copy(`<pixel-bazooka puzzle="${puzzle}"></pixel-bazooka>`, 'The HTML is copied.'),
  );
  return () =>
    card({
      kind: 'own',
      title: 'Share',
      close,
      body: html`<textarea aria-label="The level as text" rows="5" readonly .value=${text}></textarea>
        ${status()}
        <div class="row">
          <button class="secondary" @click=${() => download(nameOf(level), `${text}\n`)}>Save file</button>
          <button class="secondary" @click=${embed}>Copy HTML</button>
        </div>
        ${shareUrl ? html`<button class="primary" @click=${link}>Copy link</button>` : nothing}`,
    });
};

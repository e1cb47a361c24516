import { mdiCheck, mdiShareVariant } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { copy } from '../../element/copy.ts';
import { download } from '../../element/download.ts';
import { icon } from '../../element/icon.ts';
import { dailySetup, type Day } from '../../progress/days.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { dailyText } from '../../progress/stats/share.ts';
import type { DailyRecord } from '../../progress/stats/types.ts';
import { HubElement } from '../components/hub-element.ts';
import { t } from '../language.ts';
import { sharingMessages as m } from '../messages/sharing.ts';
import { addressOf } from '../route.ts';
import { packReplay } from './replay-link.ts';
import './share-button.css';

export interface ShareContent {
  text: string;
  url?: string;
  file?: File;
}

/** A run as a link, or as a file where it is too long for one. */
export async function shareRun({ tag, title }: GameManifest, replay: string): Promise<ShareContent> {
  const { score } = JSON.parse(replay) as { score: number };
  const invitation = m.canYouBeat({ score, game: title });
  const code = await packReplay(replay);
  if (code) return { text: t(invitation), url: `${addressOf(tag)}?run=${code}` };
  // Share sheets take plain text, and refuse JSON.
  const file = new File([replay], `${tag}-${score}.replay.txt`, { type: 'text/plain' });
  return { text: t(m.openFileAt({ invitation, address: addressOf('replay') })), file };
}

export const shareDaily = (
  manifest: GameManifest,
  day: Day,
  record: DailyRecord,
  streak?: number,
): ShareContent => ({
  text: `${t(dailyText(manifest, day, record, streak))}\n${addressOf(manifest.tag, dailySetup(manifest, day))}`,
});

/** Resolves to false where there is no share sheet for it. Closing the sheet counts as done. */
async function offerSheet({ file, ...content }: ShareContent): Promise<boolean> {
  const data = file ? { ...content, files: [file] } : content;
  if (!matchMedia('(pointer: coarse)').matches || !navigator.canShare?.(data)) return false;
  return navigator.share(data).then(
    () => true,
    (error: Error) => error.name === 'AbortError',
  );
}

/** Shares by the best means that the browser has: its sheet, the clipboard, a download, or a text to select. */
class ShareButton extends HubElement {
  static override properties = {
    label: { attribute: false },
    note: { state: true },
    byHand: { state: true },
  };
  declare label: Message;
  declare prepare: () => ShareContent | Promise<ShareContent>;
  declare private note?: Message;
  declare private byHand?: string;
  #timer?: ReturnType<typeof setTimeout>;

  protected override render(): TemplateResult {
    const select = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
    return html`<button class="button" title=${t(this.label)} @click=${() => this.#share()}>
        ${icon(this.note && !this.byHand ? mdiCheck : mdiShareVariant)}<span>${t(this.label)}</span>
      </button>
      <div class="share-note">
        <p role="status" class=${this.note ? 'note' : ''}>${this.note && t(this.note)}</p>
        ${this.byHand ? html`<textarea class="field" readonly aria-label=${t(m.textField)} .value=${this.byHand} @focus=${select}></textarea>` : nothing}
      </div>`;
  }

  async #share(): Promise<void> {
    clearTimeout(this.#timer);
    const dismisses = this.byHand;
    this.note = this.byHand = undefined;
    if (dismisses) return;
    const content = await this.prepare();
    if (await offerSheet(content)) return;
    const { text, url, file } = content;
    if (file) {
      download(file.name, file);
      return this.#showNote(m.savedAsFile);
    }
    if (await copy(url ?? text)) return this.#showNote(url ? m.linkCopied : m.copied);
    this.note = m.copyByHand;
    this.byHand = url ?? text;
  }

  #showNote(note: Message): void {
    this.note = note;
    this.#timer = setTimeout(() => (this.note = undefined), 2000 + 60 * t(note).length);
  }
}

customElements.define('hub-share', ShareButton);

import { mdiCheck, mdiShareVariant } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { linkTo } from '../../core/link.ts';
import { copyField } from '../../element/copy-field.ts';
import { copy } from '../../element/copy.ts';
import { icon } from '../../element/icon.ts';
import { copyMessages, saveMessages } from '../../element/messages/export.ts';
import { isHandedOver, saveFile } from '../../element/save-file.ts';
import { offerSheet, prefersSheet } from '../../element/share-sheet.ts';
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
  if (code) return { text: t(invitation), url: linkTo(addressOf(tag), { run: code }) };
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

const sheetData = ({ file, ...content }: ShareContent): ShareData =>
  file ? { ...content, files: [file] } : content;

async function textToCopy(content: Promise<ShareContent>): Promise<string> {
  const { text, url, file } = await content;
  if (file) throw new TypeError('A file is not copied');
  return url ?? text;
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
  #isDone = false;
  #timer?: ReturnType<typeof setTimeout>;

  protected override render(): TemplateResult {
    return html`<button class="button" title=${t(this.label)} @click=${() => this.#share()}>
        ${icon(this.note && this.#isDone ? mdiCheck : mdiShareVariant)}<span>${t(this.label)}</span>
      </button>
      <div class="share-note">
        <p role="status" class=${this.note ? 'note' : ''}>${this.note && t(this.note)}</p>
        ${copyField(t(copyMessages.field), this.byHand)}
      </div>`;
  }

  async #share(): Promise<void> {
    clearTimeout(this.#timer);
    const dismisses = this.byHand;
    this.note = this.byHand = undefined;
    if (dismisses) return;
    const content = Promise.resolve(this.prepare());
    if (prefersSheet() && (await offerSheet(sheetData(await content)))) return;
    // Where there is no sheet, this still runs inside the click.
    const copied = await copy(textToCopy(content)).catch(() => false);
    const { text, url, file } = await content;
    if (file) return this.#save(file);
    if (copied) return this.#showNote(url ? m.linkCopied : m.copied, true);
    this.#isDone = false;
    this.note = copyMessages.byHand;
    this.byHand = url ?? text;
  }

  async #save(file: File): Promise<void> {
    const outcome = await saveFile(file);
    const note = m.asFile({ outcome: saveMessages[outcome]({ file: file.name }) });
    this.#showNote(note, isHandedOver(outcome));
  }

  #showNote(note: Message, isDone: boolean): void {
    this.#isDone = isDone;
    this.note = note;
    this.#timer = setTimeout(() => (this.note = undefined), 2000 + 60 * t(note).length);
  }
}

customElements.define('hub-share', ShareButton);

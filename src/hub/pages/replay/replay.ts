import { mdiFolderOpen } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { GameError } from '../../../core/errors.ts';
import { icon } from '../../../element/icon.ts';
import { findManifest } from '../../../games/index.ts';
import { HubElement } from '../../components/hub-element.ts';
import { t } from '../../language.ts';
import { sharingMessages as m } from '../../messages/sharing.ts';
import { gameHash } from '../../route.ts';
import { openReplayFile } from '../../sharing/replay-file.ts';

/** Opens a run that was too long for a link. */
export default class ReplayPage extends HubElement {
  #fault?: Message;

  protected override render(): TemplateResult {
    return html`<section class="panel stack">
      <p>${t(m.openFileText)}</p>
      <p>
        <button class="button filled" @click=${() => this.querySelector('input')!.click()}>
          ${icon(mdiFolderOpen)} ${t(m.chooseFile)}
        </button>
      </p>
      <input
        type="file"
        hidden
        accept=".json,.txt"
        @change=${(event: Event) => this.#open(event.target as HTMLInputElement)}
      />
      <p role="alert">${this.#fault && t(this.#fault)}</p>
    </section>`;
  }

  async #open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const tag = await openReplayFile(file);
      if (findManifest(tag)) location.hash = `${gameHash(tag)}?file`;
      else this.#fault = m.unknownGame;
    } catch (error) {
      this.#fault = error instanceof GameError ? error.reason : m.unreadableFile;
    }
    // The same file can then be chosen again.
    input.value = '';
    this.requestUpdate();
  }
}

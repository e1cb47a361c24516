import { mdiFolderOpen } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { GameError } from '../../core/errors.ts';
import { icon } from '../../element/icon.ts';
import { findListing } from '../catalogue.ts';
import { HubPage } from '../page.ts';
import { gameHash } from '../route.ts';
import { openReplayFile } from '../stage/replay-file.ts';

/** Opens a run that was too long for a link. */
export default class ReplayPage extends HubPage {
  #fault = '';

  protected override render(): TemplateResult {
    return html`<section class="panel stack">
      <p>
        A run that is too long for a link is shared as a file. Open one to watch it, or to play against its
        score.
      </p>
      <p>
        <button class="button filled" @click=${() => this.querySelector('input')!.click()}>
          ${icon(mdiFolderOpen)} Choose a file
        </button>
      </p>
      <input
        type="file"
        hidden
        accept=".json,.txt"
        @change=${(event: Event) => this.#open(event.target as HTMLInputElement)}
      />
      <p role="alert">${this.#fault}</p>
    </section>`;
  }

  async #open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const tag = await openReplayFile(file);
      if (findListing(tag)) location.hash = `${gameHash(tag)}?file`;
      else this.#fault = 'This replay is of a game that this version of the arcade does not have.';
    } catch (error) {
      this.#fault = error instanceof GameError ? error.message : 'This file could not be read.';
    }
    // The same file can then be chosen again.
    input.value = '';
    this.requestUpdate();
  }
}

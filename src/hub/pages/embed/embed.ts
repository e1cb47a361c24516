import { mdiContentCopy, mdiFolderZipOutline } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { copy } from '../../../element/copy.ts';
import { icon } from '../../../element/icon.ts';
import { saveFile } from '../../../element/save-file.ts';
import { findManifest } from '../../../games/index.ts';
import { HubElement } from '../../components/hub-element.ts';
import { loadElement } from '../../games.ts';
import { t } from '../../language.ts';
import { embedMessages as m } from '../../messages/embed.ts';
import { embeddingOf } from './choices.ts';
import { formFields } from './form.ts';
import { portalZipOf } from './portal-zip.ts';
import { attributesOf, type Embedding, frameSnippetOf, snippetOf, styleOf } from './snippet.ts';
import './embed.css';

const code = (text: string): TemplateResult => html`<code translate="no">${text}</code>`;

/** Builds a snippet for another site, and shows what it gives. */
export default class EmbedPage extends HubElement {
  #form = new FormData();
  #preview?: { of: string; game: HTMLElement };
  #note?: Message;
  #isPacking = false;

  protected override render(): TemplateResult {
    const embedding = embeddingOf(this.#form);
    const format = this.#form.get('format') === 'frame' ? 'frame' : 'script';
    const snippet =
      format === 'frame'
        ? frameSnippetOf(embedding, location.href, t(findManifest(embedding.tag)!.title))
        : snippetOf(embedding, location.href);
    return html`<div class="embedder">
      <form
        class="panel"
        aria-label=${t(m.options)}
        @change=${(event: Event) => this.#read(event)}
        @submit=${(event: Event) => event.preventDefault()}
      >
        ${formFields(embedding, format)}
      </form>
      <section class="preview" aria-label=${t(m.preview)}>${this.#previewOf(embedding)}</section>
      <section class="panel stack" aria-label=${t(m.snippet)}>
        <textarea
          class="field"
          readonly
          dir="ltr"
          rows="7"
          aria-label=${t(m.snippetField)}
          .value=${snippet}
        ></textarea>
        <div class="row">
          <button class="button filled" @click=${() => this.#copy(snippet)}>
            ${icon(mdiContentCopy)} ${t(m.copy)}
          </button>
          <button class="button" ?disabled=${this.#isPacking} @click=${() => this.#saveZip(embedding)}>
            ${icon(mdiFolderZipOutline)} ${t(m.zip)}
          </button>
          <span role="status">${this.#note && t(this.#note)}</span>
        </div>
        <p class="muted">
          ${t.parts(m.hostingNote({ header: code('Access-Control-Allow-Origin'), folder: code('embed/') }))}
        </p>
        <a class="button" href="embed/examples.html" target="_blank" hreflang="en">${t(m.examples)}</a>
      </section>
    </div>`;
  }

  #read({ currentTarget }: Event): void {
    this.#form = new FormData(currentTarget as HTMLFormElement);
    this.#note = undefined;
    this.requestUpdate();
  }

  /** The frame shows this same element, so one preview serves both, offline too. */
  #previewOf(embedding: Embedding): HTMLElement {
    const of = JSON.stringify(embedding);
    if (of === this.#preview?.of) return this.#preview.game;
    const game = document.createElement(embedding.tag);
    for (const [name, value] of attributesOf(embedding)) game.setAttribute(name, value);
    game.setAttribute('storage', 'off');
    game.style.cssText = styleOf(embedding);
    loadElement(embedding.tag).catch(() => (game.textContent = t(m.notLoaded)));
    this.#preview = { of, game };
    return game;
  }

  async #saveZip(embedding: Embedding): Promise<void> {
    this.#isPacking = true;
    this.#note = undefined;
    this.requestUpdate();
    try {
      await saveFile(await portalZipOf(embedding, location.href));
    } catch {
      this.#note = m.notLoaded;
    }
    this.#isPacking = false;
    this.requestUpdate();
  }

  async #copy(snippet: string): Promise<void> {
    if (await copy(snippet)) this.#note = m.copied;
    else {
      this.querySelector('textarea')!.select();
      this.#note = m.selected;
    }
    this.requestUpdate();
  }
}

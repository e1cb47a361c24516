import { mdiContentCopy } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Mode } from '../../core/game.ts';
import { THEMES } from '../../core/themes.ts';
import { icon } from '../../element/icon.ts';
import { catalogue, findListing } from '../catalogue.ts';
import { HubPage } from '../page.ts';
import { store } from '../store.ts';
import './embed.css';
import { attributesOf, boxOf, type Embedding, snippetOf } from './snippet.ts';

const HEIGHT = 560;

const choice = (label: string, name: string, options: [string, string][], chosen: string): TemplateResult =>
  html`<label
    >${label}
    <select class="field" name=${name}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </label>`;

const number = (
  label: string,
  name: string,
  min: number,
  max: number,
  usual: string | number,
  used = true,
): TemplateResult =>
  html`<label
    >${label}
    <input
      class="field"
      type="number"
      name=${name}
      min=${min}
      max=${max}
      placeholder=${usual}
      ?disabled=${!used}
    />
  </label>`;

const words = (label: string, name: string, usual: string): TemplateResult =>
  html`<label
    >${label} <input class="field" name=${name} maxlength="200" placeholder=${usual} autocomplete="off"
  /></label>`;

const toggle = (label: string, name: string): TemplateResult =>
  html`<label class="toggle"><input type="checkbox" name=${name} /> ${label}</label>`;

/** Builds a snippet for another site, and shows what it gives. */
export default class EmbedPage extends HubPage {
  #form = new FormData();
  #preview?: { of: string; game: HTMLElement };
  #note = '';

  protected override render(): TemplateResult {
    const embedding = this.#embedding();
    const { tag, attributes } = embedding;
    const modes = this.#modesOf(tag);
    const { levelled = false, sizes } = new Map(modes).get(String(attributes.mode)) ?? {};
    const snippet = snippetOf(embedding, location.href);
    return html`<div class="embedder">
      <form
        class="panel"
        aria-label="Options"
        @change=${(event: Event) => this.#read(event)}
        @submit=${(event: Event) => event.preventDefault()}
      >
        ${choice(
          'Game',
          'game',
          catalogue.map((game) => [game.tag, game.title]),
          tag,
        )}
        ${choice(
          'Mode',
          'mode',
          modes.map(([key, { label }]) => [key, label]),
          String(attributes.mode),
        )}
        ${number('Level', 'level', 1, 1_000_000, levelled ? 'The latest' : '', levelled)}
        ${number('Board size', 'size', sizes?.min ?? 1, sizes?.max ?? 1, sizes?.default ?? '', Boolean(sizes))}
        ${words('Seed', 'seed', 'Random')}
        ${choice('Theme', 'theme', Object.entries(THEMES), String(attributes.theme || 'auto'))}
        ${number('Width in pixels', 'width', 240, 4000, 'Full width')}
        ${number('Height in pixels', 'height', 240, 4000, HEIGHT)}
        ${words('Storage name', 'storage', 'default')} ${toggle('Save nothing', 'off')}
        ${toggle('Muted', 'muted')} ${toggle('Autoplay', 'autoplay')}
      </form>
      <section class="preview" aria-label="Preview">${this.#previewOf(embedding)}</section>
      <section class="panel stack" aria-label="Snippet">
        <textarea class="field" readonly rows="5" aria-label="HTML to paste" .value=${snippet}></textarea>
        <div class="row">
          <button class="button filled" @click=${() => this.#copy(snippet)}>
            ${icon(mdiContentCopy)} Copy snippet
          </button>
          <span role="status">${this.#note}</span>
        </div>
        <p class="muted">
          The preview saves nothing. For pages on other sites, this host must send
          <code>Access-Control-Allow-Origin</code> with the files in <code>embed/</code>.
        </p>
      </section>
    </div>`;
  }

  /** A mode that needs a board of its own cannot be embedded from here. */
  #modesOf(tag: string): [string, Mode][] {
    return Object.entries(store.summary?.games[tag].career.modes ?? {}).filter(
      ([, mode]) => !mode.takesPuzzle,
    );
  }

  #embedding(): Embedding {
    const form = this.#form;
    const text = (name: string): string => ((form.get(name) as string | null) ?? '').trim();
    const within = (name: string, min: number, max: number): string =>
      text(name) && String(Math.min(Math.max(Math.round(Number(text(name))), min), max));
    const tag = text('game') || catalogue[0].tag;
    const modes = this.#modesOf(tag);
    const [mode, { levelled, sizes }] = modes.find(([key]) => key === text('mode')) ?? modes[0] ?? ['', {}];
    return {
      tag,
      attributes: {
        mode,
        level: levelled ? within('level', 1, 1_000_000) : '',
        size: sizes ? within('size', sizes.min, sizes.max) : '',
        seed: text('seed'),
        theme: text('theme') !== 'auto' && text('theme'),
        storage: form.has('off') ? 'off' : text('storage'),
        muted: form.has('muted'),
        autoplay: form.has('autoplay'),
      },
      width: Number(within('width', 240, 4000)),
      height: Number(within('height', 240, 4000)) || HEIGHT,
    };
  }

  #read({ currentTarget }: Event): void {
    this.#form = new FormData(currentTarget as HTMLFormElement);
    this.#note = '';
    this.requestUpdate();
  }

  #previewOf(embedding: Embedding): HTMLElement {
    const of = JSON.stringify(embedding);
    if (of === this.#preview?.of) return this.#preview.game;
    const game = document.createElement(embedding.tag);
    for (const [name, value] of attributesOf(embedding)) game.setAttribute(name, value);
    game.setAttribute('storage', 'off');
    game.style.cssText = boxOf(embedding);
    findListing(embedding.tag)!
      .loadElement()
      .catch(() => (game.textContent = 'The game did not load. Check your connection.'));
    this.#preview = { of, game };
    return game;
  }

  async #copy(snippet: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(snippet);
      this.#note = 'Copied';
    } catch {
      this.querySelector('textarea')!.select();
      this.#note = 'It is selected for you to copy';
    }
    this.requestUpdate();
  }
}

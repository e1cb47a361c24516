import { mdiContentCopy } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Mode } from '../../core/game.ts';
import { clamp } from '../../core/maths.ts';
import { THEMES } from '../../core/messages/settings.ts';
import { copy } from '../../element/copy.ts';
import { icon } from '../../element/icon.ts';
import { catalogue, findListing } from '../catalogue.ts';
import { HubPage } from '../page.ts';
import { store } from '../store.ts';
import './embed.css';
import { numberField, selectField, textField, toggleField } from './fields.ts';
import { attributesOf, boxOf, type Embedding, snippetOf } from './snippet.ts';

const HEIGHT = 560;
/** The least and the most that a field takes. */
const SIDES = [240, 4000] as const;
const LEVELS = [1, 1_000_000] as const;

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
        ${selectField(
          'Game',
          'game',
          catalogue.map((game) => [game.tag, game.title]),
          tag,
        )}
        ${selectField(
          'Mode',
          'mode',
          modes.map(([key, { label }]) => [key, label]),
          String(attributes.mode),
        )}
        ${numberField('Level', 'level', ...LEVELS, levelled ? 'The latest' : '', levelled)}
        ${numberField('Board size', 'size', sizes?.min ?? 1, sizes?.max ?? 1, sizes?.default ?? '', Boolean(sizes))}
        ${textField('Seed', 'seed', 'Random')}
        ${selectField('Theme', 'theme', Object.entries(THEMES), String(attributes.theme || 'auto'))}
        ${numberField('Width in pixels', 'width', ...SIDES, 'Full width')}
        ${numberField('Height in pixels', 'height', ...SIDES, HEIGHT)}
        ${textField('Storage name', 'storage', 'default')} ${toggleField('Save nothing', 'off')}
        ${toggleField('Muted', 'muted')} ${toggleField('Autoplay', 'autoplay')}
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
    return Object.entries(store.summary?.games[tag].manifest.modes ?? {}).filter(
      ([, mode]) => !mode.takesPuzzle,
    );
  }

  #embedding(): Embedding {
    const form = this.#form;
    const text = (name: string): string => ((form.get(name) as string | null) ?? '').trim();
    const within = (name: string, min: number, max: number): string =>
      text(name) && String(clamp(Math.round(Number(text(name))), min, max));
    const tag = text('game') || catalogue[0].tag;
    const modes = this.#modesOf(tag);
    const [mode, { levelled, sizes }] = modes.find(([key]) => key === text('mode')) ?? modes[0] ?? ['', {}];
    return {
      tag,
      attributes: {
        mode,
        level: levelled ? within('level', ...LEVELS) : '',
        size: sizes ? within('size', sizes.min, sizes.max) : '',
        seed: text('seed'),
        theme: text('theme') !== 'auto' && text('theme'),
        storage: form.has('off') ? 'off' : text('storage'),
        muted: form.has('muted'),
        autoplay: form.has('autoplay'),
      },
      width: Number(within('width', ...SIDES)),
      height: Number(within('height', ...SIDES)) || HEIGHT,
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
    if (await copy(snippet)) this.#note = 'Copied';
    else {
      this.querySelector('textarea')!.select();
      this.#note = 'It is selected for you to copy';
    }
    this.requestUpdate();
  }
}

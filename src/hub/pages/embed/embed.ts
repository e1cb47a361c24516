import { mdiContentCopy } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import type { Mode } from '../../../core/game.ts';
import { clamp } from '../../../core/maths.ts';
import { common } from '../../../core/messages/common.ts';
import { settingMessages, THEMES } from '../../../core/messages/settings.ts';
import { lastLevelOf } from '../../../core/setup.ts';
import { copy } from '../../../element/copy.ts';
import { icon } from '../../../element/icon.ts';
import { findManifest, manifests } from '../../../games/index.ts';
import { HubElement } from '../../components/hub-element.ts';
import { loadElement } from '../../games.ts';
import { t } from '../../language.ts';
import { embedMessages as m } from '../../messages/embed.ts';
import { numberField, selectField, textField, toggleField } from './fields.ts';
import { attributesOf, boxOf, type Embedding, snippetOf } from './snippet.ts';
import './embed.css';

const HEIGHT = 560;
/** The least and the most that a field takes. */
const SIDES = [240, 4000] as const;

const TITLES = Object.fromEntries(manifests.map(({ tag, title }) => [tag, title]));

const code = (text: string): TemplateResult => html`<code translate="no">${text}</code>`;

/** Builds a snippet for another site, and shows what it gives. */
export default class EmbedPage extends HubElement {
  #form = new FormData();
  #preview?: { of: string; game: HTMLElement };
  #note?: Message;

  protected override render(): TemplateResult {
    const embedding = this.#embedding();
    const { tag, attributes } = embedding;
    const modes = this.#modesOf(tag);
    const mode = new Map(modes).get(String(attributes.mode));
    const { levelled = false, sizes } = mode ?? {};
    const labels = Object.fromEntries(modes.map(([key, { label }]) => [key, label]));
    const snippet = snippetOf(embedding, location.href);
    return html`<div class="embedder">
      <form
        class="panel"
        aria-label=${t(m.options)}
        @change=${(event: Event) => this.#read(event)}
        @submit=${(event: Event) => event.preventDefault()}
      >
        ${selectField(m.game, 'game', TITLES, tag)}
        ${selectField(m.mode, 'mode', labels, String(attributes.mode))}
        ${numberField(common.level, 'level', 1, lastLevelOf(mode), levelled ? t(m.latestLevel) : '', levelled)}
        ${numberField(m.size, 'size', sizes?.min ?? 1, sizes?.max ?? 1, sizes?.default ?? '', Boolean(sizes))}
        ${textField(m.seed, 'seed', t(m.randomSeed))}
        ${selectField(settingMessages.theme, 'theme', THEMES, String(attributes.theme || 'auto'))}
        ${numberField(m.width, 'width', ...SIDES, t(m.fullWidth))}
        ${numberField(m.height, 'height', ...SIDES, HEIGHT)} ${textField(m.storage, 'storage', 'default')}
        ${toggleField(m.saveNothing, 'off')} ${toggleField(m.muted, 'muted')}
        ${toggleField(m.autoplay, 'autoplay')}
      </form>
      <section class="preview" aria-label=${t(m.preview)}>${this.#previewOf(embedding)}</section>
      <section class="panel stack" aria-label=${t(m.snippet)}>
        <textarea
          class="field"
          readonly
          rows="7"
          aria-label=${t(m.snippetField)}
          .value=${snippet}
        ></textarea>
        <div class="row">
          <button class="button filled" @click=${() => this.#copy(snippet)}>
            ${icon(mdiContentCopy)} ${t(m.copy)}
          </button>
          <span role="status">${this.#note && t(this.#note)}</span>
        </div>
        <p class="muted">
          ${t.parts(m.hostingNote({ header: code('Access-Control-Allow-Origin'), folder: code('embed/') }))}
        </p>
      </section>
    </div>`;
  }

  /** A mode that needs a board of its own cannot be embedded from here. */
  #modesOf(tag: string): [string, Mode][] {
    return Object.entries(findManifest(tag)!.modes).filter(([, mode]) => !mode.takesPuzzle);
  }

  #embedding(): Embedding {
    const form = this.#form;
    const text = (name: string): string => ((form.get(name) as string | null) ?? '').trim();
    const within = (name: string, min: number, max: number): string =>
      text(name) && String(clamp(Math.round(Number(text(name))), min, max));
    const tag = text('game') || manifests[0].tag;
    const modes = this.#modesOf(tag);
    const [mode, info] = modes.find(([key]) => key === text('mode')) ?? modes[0] ?? [''];
    const { levelled, sizes } = info ?? {};
    return {
      tag,
      attributes: {
        mode,
        level: levelled ? within('level', 1, lastLevelOf(info)) : '',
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
    this.#note = undefined;
    this.requestUpdate();
  }

  #previewOf(embedding: Embedding): HTMLElement {
    const of = JSON.stringify(embedding);
    if (of === this.#preview?.of) return this.#preview.game;
    const game = document.createElement(embedding.tag);
    for (const [name, value] of attributesOf(embedding)) game.setAttribute(name, value);
    game.setAttribute('storage', 'off');
    game.style.cssText = boxOf(embedding);
    loadElement(embedding.tag).catch(() => (game.textContent = t(m.notLoaded)));
    this.#preview = { of, game };
    return game;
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

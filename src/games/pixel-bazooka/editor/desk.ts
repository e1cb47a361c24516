import { mdiClose, mdiFolder, mdiPencil, mdiPlay, mdiRedo, mdiShare, mdiUndo } from '@mdi/js';
import { html, render, type TemplateResult } from 'lit';
import type { Sheet } from '../../../element/dialogs/context.ts';
import type { EditorHost } from '../../../element/presentation.ts';
import { icon } from '../../../element/icon.ts';
import type { KeptLevel } from '../../../progress/revisions.ts';
import { formatLevel } from '../level/format.ts';
import { emptyLevel } from '../level/geometry.ts';
import { parseDraft } from '../level/parse.ts';
import type { Level } from '../level/types.ts';
import type { State } from '../rules/state.ts';
import { button, inspector, palette } from './bars.ts';
import { Draft } from './draft.ts';
import { Easel } from './easel.ts';
import { fieldKey } from './keys.ts';
import type { Page, PageContext } from './pages/context.ts';
import { detailsPage } from './pages/details.ts';
import { levelsPage } from './pages/levels.ts';
import { sharePage } from './pages/share.ts';
import { clashesIn } from './pieces.ts';
import { followPointer } from './pointer.ts';
import { Shelf } from './shelf.ts';
import { hintFor, nameOf } from './words.ts';
import { Workbench } from './workbench.ts';

const FIRST_LEVEL = emptyLevel('My level 1');

/** The editor's dialog. It outlives a test, so that the draft and its history are there to come back to. */
export class Desk {
  readonly root = Object.assign(document.createElement('div'), {
    className: 'editor',
    role: 'dialog',
    ariaLabel: 'Level editor',
  });
  readonly #shelf: Shelf;
  readonly #easel: Easel;
  #bench = this.#benchFor(FIRST_LEVEL);
  #sheet: Sheet | undefined;
  #status = '';

  constructor(private host: EditorHost<State>) {
    const { root } = this;
    this.#shelf = new Shelf(host.keeper);
    render(this.#template(), root);
    const easel = (this.#easel = new Easel(this.#find('.surface'), (message) => this.#refuse(message)));
    followPointer(this.#find('.site'), root, {
      bench: () => this.#bench,
      toWorld: (event) => easel.toWorld(event),
      changed: () => this.#update(),
    });
    root.addEventListener('change', () => this.#update());
    // A field's click comes before its change, and rendering between the two would undo the choice.
    root.addEventListener('click', ({ target }) => (target as Element).closest('button') && this.#update());
    root.addEventListener('keydown', (event) => this.#key(event));
  }

  /** Goes back to the level last edited. With none, it offers the ways to begin one. */
  async resume(host: EditorHost<State>): Promise<void> {
    const shelf = this.#shelf;
    this.host = host;
    await shelf.refresh();
    const { levels, current } = shelf;
    const latest = levels.find(({ level }) => level === current?.level) ?? levels[0];
    this.#open(latest ? undefined : levelsPage);
    if (!latest || levels.some(({ id }) => id === current?.id)) return;
    await this.#attempt(() => this.#edit(latest));
    if (this.#status) this.#open(levelsPage, this.#status);
  }

  #find(selector: string): HTMLElement {
    return this.root.querySelector(selector)!;
  }

  #benchFor(level: Level): Workbench {
    return new Workbench(new Draft(level, (kept) => void this.#shelf.keep(kept)));
  }

  #edit(source: Level | KeptLevel): void {
    const isKept = 'content' in source;
    this.#bench = this.#benchFor(isKept ? parseDraft(source.content.text) : source);
    this.#shelf.take(isKept ? source : undefined);
    if (!isKept) void this.#shelf.keep(source);
    this.#bench.freePlayer();
    this.#open();
  }

  #remove(level: KeptLevel): void {
    void this.#shelf.remove(level);
    if (level.id !== this.#shelf.current?.id) return;
    this.#shelf.take();
    this.#bench = this.#benchFor(FIRST_LEVEL);
  }

  #open(page?: Page, status = ''): void {
    this.#status = status;
    this.#sheet = page?.(this.#context());
    this.#update();
    if (page) this.#find('.scrim :is(.primary, .close)').focus({ preventScroll: true });
  }

  #context(): PageContext {
    return {
      bench: this.#bench,
      shelf: this.#shelf,
      shareUrl: this.host.element.shareUrl,
      shown: this.host.state.level,
      edit: (level) => this.#edit(level),
      remove: (level) => this.#remove(level),
      open: (page) => this.#open(page),
      close: () => this.#open(),
      changed: () => this.#update(),
      attempt: (job) => (event) => void this.#attempt(() => job(event)),
      status: () => html`<p role="status">${this.#status}</p>`,
    };
  }

  async #attempt(job: () => string | void | Promise<string | void>): Promise<void> {
    try {
      this.#status = (await job()) ?? '';
    } catch (error) {
      this.#status = (error as Error).message;
    }
    this.#update();
  }

  #refuse(message: string): void {
    this.#bench.refusal = message;
    render(this.#template(), this.root);
  }

  #ifPlayable(use: () => void): void {
    if (this.#bench.draft.level.enemies.length > 0) return use();
    this.#bench.choose('enemies');
    this.#refuse('Place an enemy first: a level needs one.');
  }

  #key(event: KeyboardEvent): void {
    const bench = this.#bench;
    const key = event.key.toLowerCase();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    // The game would take a typed P for a pause.
    event.stopPropagation();
    if (key === 'escape') {
      if (this.#sheet) this.#open();
      else if (bench.selection) bench.deselect();
      else this.host.close();
    } else if (this.#sheet) return;
    else if (isShortcut && (key === 'z' || key === 'y')) bench.step(key === 'y' || event.shiftKey ? 1 : -1);
    else if (isShortcut || event.target !== this.#find('.site') || !fieldKey(bench, event)) return;
    event.preventDefault();
    this.#update();
  }

  #update(): void {
    const { root, host } = this;
    const hadFocus = host.element.matches(':focus-within');
    render(this.#template(), root);
    this.#easel.show(this.#bench);
    // What had the focus may have gone, and the keys must go on working.
    if (hadFocus && !root.matches(':focus-within')) this.#find('.site').focus({ preventScroll: true });
  }

  #template(): TemplateResult {
    const { host } = this;
    const bench = this.#bench;
    const { draft } = bench;
    const test = (): void => this.#ifPlayable(() => host.play(formatLevel(draft.level, ' ')));
    return html`<div class="desk" ?inert=${Boolean(this.#sheet)}>
        <div class="bar top">
          ${button('Close the editor', mdiClose, host.close)}
          ${button('My levels', mdiFolder, () => this.#open(levelsPage))}
          ${button('Name and scenery', mdiPencil, () => this.#open(detailsPage))}
          <h2>${nameOf(draft.level)}</h2>
          ${button('Undo', mdiUndo, () => bench.step(-1), { spent: !draft.canStep(-1) })}
          ${button('Redo', mdiRedo, () => bench.step(1), { spent: !draft.canStep(1) })}
          ${button('Share', mdiShare, () => this.#ifPlayable(() => this.#open(sharePage)))}
          <button class="primary" @click=${test}>${icon(mdiPlay)}<span>Test</span></button>
        </div>
        <div class="bar palette" role="group" aria-label="Tools">${palette(bench)}</div>
        <div class="site playing" role="application" aria-label="The level. Arrow keys point." tabindex="0">
          <div class="surface"></div>
          <p role="status">${hintFor(bench, clashesIn(draft.level).length > 0)}</p>
        </div>
        <div class="bar traits">${inspector(bench)}</div>
      </div>
      ${this.#sheet?.()}`;
  }
}

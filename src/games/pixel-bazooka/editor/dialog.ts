import { mdiClose, mdiFolder, mdiPencil, mdiPlay, mdiRedo, mdiShare, mdiUndo } from '@mdi/js';
import { html, render, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { GameError } from '../../../core/errors.ts';
import { common } from '../../../core/messages/common.ts';
import { icon } from '../../../element/icon.ts';
import type { EditorHost } from '../../../element/presentation.ts';
import type { StoredLevel } from '../../../progress/revisions.ts';
import { formatLevel, hasFoe, parseDraft } from '../frontier/level/text.ts';
import { emptyLevel } from '../level/geometry.ts';
import type { Level } from '../level/types.ts';
import { editorMessages as m, statusMessages } from '../messages/editor.ts';
import type { State } from '../rules/state.ts';
import { EditorCanvas } from './canvas.ts';
import { winsItself } from './checks.ts';
import { Draft } from './draft.ts';
import { handleKey } from './keys.ts';
import { defaultName, displayName, unusedName } from './names.ts';
import type { EditorPanel, JobResult, PanelContext } from './panels/context.ts';
import { detailsPanel } from './panels/details.ts';
import { levelsPanel } from './panels/levels.ts';
import { sharePanel } from './panels/share.ts';
import { followPointer } from './pointer.ts';
import { SavedLevels } from './saved-levels.ts';
import { statusOf } from './status-line.ts';
import { button, inspector, palette } from './toolbars.ts';
import { EditorTools } from './tools.ts';

/** Anything but a `GameError` comes from the browser, which has worded it. */
const reasonOf = (error: unknown): Message =>
  error instanceof GameError ? error.reason : common.verbatim({ text: (error as Error).message });

/** The editor's dialog. It outlives a test, so that the draft and its history are there to come back to. */
export class EditorDialog {
  readonly root = Object.assign(document.createElement('div'), { className: 'editor', role: 'dialog' });
  readonly #saved: SavedLevels;
  readonly #canvas: EditorCanvas;
  #tools: EditorTools;
  #panel: ReturnType<EditorPanel> | undefined;
  #status: Message | undefined;

  constructor(private host: EditorHost<State>) {
    const { root } = this;
    this.#saved = new SavedLevels(host.saves);
    this.#tools = this.#toolsFor();
    render(this.#template(), root);
    const tools = (): EditorTools => this.#tools;
    this.#canvas = new EditorCanvas(this.#find('.picture'), tools, (error) => this.#refuse(reasonOf(error)));
    followPointer(this.#find('.draft'), root, {
      tools,
      toWorld: (event) => this.#canvas.toWorld(event),
      changed: () => this.#update(),
    });
    for (const type of ['change', 'languagechange']) root.addEventListener(type, () => this.#update());
    // A field's click comes before its change, and rendering between the two would undo the choice.
    root.addEventListener('click', ({ target }) => (target as Element).closest('button') && this.#update());
    root.addEventListener('cancel', (event) => {
      // A file picker sends this too.
      if (event.target !== root || !this.#panel) return;
      event.preventDefault();
      this.#open();
    });
    root.addEventListener('keydown', (event) => this.#key(event));
  }

  /** Opens the custom level that is being played, or else the one last edited, or else the ways to begin one. */
  async resume(host: EditorHost<State>): Promise<void> {
    const saved = this.#saved;
    const { state, setup } = (this.host = host);
    this.root.ariaLabel = host.t(m.title);
    await saved.refresh();
    const played = setup.puzzle ? formatLevel(state.level) : undefined;
    const wanted = saved.find(played);
    if (played && !wanted) return this.#edit(state.level, played);
    this.#open(wanted ? undefined : levelsPanel);
    if (wanted && wanted.id !== saved.current?.id) await this.#attempt(() => this.#edit(wanted));
    if (this.#status) this.#open(levelsPanel, this.#status);
    else if (played) saved.link(played);
  }

  #find(selector: string): HTMLElement {
    return this.root.querySelector(selector)!;
  }

  #toolsFor(level = emptyLevel(defaultName(this.host.t, this.#saved.levels))): EditorTools {
    return new EditorTools(new Draft(level, (changed) => void this.#saved.save(changed)));
  }

  /** With `playedText`, the level is somebody else's, and is saved only once it is changed. */
  #edit(source: Level | StoredLevel, playedText?: string): void {
    const saved = this.#saved;
    const isSaved = 'content' in source;
    const level = isSaved
      ? parseDraft(source.content.text)
      : { ...source, name: unusedName(this.host.t, saved.levels, source.name) };
    this.#tools = this.#toolsFor(level);
    saved.select(isSaved ? source : undefined);
    if (playedText) {
      saved.link(playedText);
      this.#tools.notice = statusMessages.copyOpened;
    } else if (!isSaved) void saved.save(level);
    this.#tools.lowerCliff();
    this.#open();
  }

  #remove(level: StoredLevel): void {
    void this.#saved.remove(level);
    if (level.id !== this.#saved.current?.id) return;
    this.#saved.select();
    this.#tools = this.#toolsFor();
  }

  #open(panel?: EditorPanel, status?: Message): void {
    this.#status = status;
    this.#panel = panel?.(this.#context());
    this.#update();
    if (panel) this.#find('.scrim :is(.primary, .close)').focus({ preventScroll: true });
  }

  #context(): PanelContext {
    return {
      tools: this.#tools,
      saved: this.#saved,
      t: this.host.t,
      shareUrl: this.host.element.shareUrl,
      shown: this.host.state.level,
      edit: (level) => this.#edit(level),
      remove: (level) => this.#remove(level),
      open: (panel) => this.#open(panel),
      close: () => this.#open(),
      changed: () => this.#update(),
      attempt: (job) => (event) => void this.#attempt(() => job(event)),
      status: () => html`<p role="status">${this.#status && this.host.t(this.#status)}</p>`,
    };
  }

  async #attempt(job: () => JobResult): Promise<void> {
    try {
      this.#status = (await job()) ?? undefined;
    } catch (error) {
      this.#status = reasonOf(error);
    }
    this.#update();
  }

  #refuse(message: Message): void {
    this.#tools.notice = message;
    render(this.#template(), this.root);
  }

  #ifPlayable(use: () => void): void {
    const { level } = this.#tools.draft;
    const hasEnemy = hasFoe(level);
    if (hasEnemy && !winsItself(level)) return use();
    this.#tools.choose('enemies');
    this.#refuse(hasEnemy ? statusMessages.winsItself : statusMessages.needsEnemy);
  }

  #test(): void {
    const { level } = this.#tools.draft;
    this.#saved.link(formatLevel(level));
    this.host.play(formatLevel(level, ' '));
  }

  #key(event: KeyboardEvent): void {
    const tools = this.#tools;
    const key = event.key.toLowerCase();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    // The game would take a typed P for a pause.
    event.stopPropagation();
    if (key === 'escape') {
      if (this.#panel) this.#open();
      else if (tools.selection) tools.deselect();
      else this.host.close();
    } else if (this.#panel) return;
    else if (isShortcut && (key === 'z' || key === 'y')) tools.step(key === 'y' || event.shiftKey ? 1 : -1);
    else if (isShortcut || event.target !== this.#find('.draft') || !handleKey(tools, event)) return;
    event.preventDefault();
    this.#update();
  }

  #update(): void {
    const { root, host } = this;
    const hadFocus = host.element.matches(':focus-within');
    render(this.#template(), root);
    this.#canvas.refresh();
    // What had the focus may have gone, and the keys must go on working.
    if (hadFocus && !root.matches(':focus-within')) this.#find('.draft').focus({ preventScroll: true });
  }

  #template(): TemplateResult {
    const { host } = this;
    const { t } = host;
    const tools = this.#tools;
    const { draft } = tools;
    const test = (): void => this.#ifPlayable(() => this.#test());
    return html`<div class="workspace" ?inert=${Boolean(this.#panel)}>
        <div class="bar top">
          ${button(t(m.close), mdiClose, host.close)}
          ${button(t(m.myLevels), mdiFolder, () => this.#open(levelsPanel))}
          ${button(t(m.details), mdiPencil, () => this.#open(detailsPanel))}
          <h2>${t(displayName(draft.level))}</h2>
          ${button(t(m.undo), mdiUndo, () => tools.step(-1), { disabled: !draft.canStep(-1) })}
          ${button(t(m.redo), mdiRedo, () => tools.step(1), { disabled: !draft.canStep(1) })}
          ${button(t(m.share), mdiShare, () => this.#ifPlayable(() => this.#open(sharePanel)))}
          <button class="primary" @click=${test}>${icon(mdiPlay)}<span>${t(m.test)}</span></button>
        </div>
        <div class="bar palette" role="group" aria-label=${t(m.tools)}>${palette(t, tools)}</div>
        <div class="draft playing" role="application" aria-label=${t(m.field)} tabindex="0">
          <div class="picture"></div>
          <p role="status">${t(statusOf(tools))}</p>
        </div>
        <div class="bar traits">${inspector(t, tools)}</div>
      </div>
      ${this.#panel?.()}`;
  }
}

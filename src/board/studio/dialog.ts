import { mdiClose, mdiEraser, mdiFolder, mdiPlay, mdiRedo, mdiShare, mdiTune, mdiUndo } from '@mdi/js';
import { html, nothing, render, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { common } from '../../core/messages/common.ts';
import { icon } from '../../element/icon.ts';
import { menuMessages } from '../../element/messages/dialogs.ts';
import type { EditorHost } from '../../element/presentation.ts';
import type { Shape } from '../../logic/shape.ts';
import { boardMessages } from '../messages/play.ts';
import { studioMessages as m } from '../messages/studio.ts';
import type { BoardState } from '../rules/state.ts';
import type { PuzzleWorkerClient } from '../worker/client.ts';
import { roundButton, toggleButton } from './buttons.ts';
import { Checker } from './checker.ts';
import { libraryOf } from './library.ts';
import { boardsPanel } from './panels/boards.ts';
import type { JobResult, Panel } from './panels/context.ts';
import { setUpPanel } from './panels/set-up.ts';
import { sharePanel } from './panels/share.ts';
import { Pen } from './pen.ts';
import { STATUS_ICONS, statusOf } from './status.ts';
import { Surface } from './surface.ts';
import { TimedWorker } from './timed-worker.ts';
import type { StudioGame, StudioTool } from './types.ts';
import { Workspace } from './workspace.ts';

/** The studio's dialog. It outlives a test, so that the board and its history are there to come back to. */
export class StudioDialog {
  readonly root = Object.assign(document.createElement('div'), { className: 'studio', role: 'dialog' });
  readonly #workspace: Workspace;
  readonly #pen: Pen;
  readonly #surface: Surface;
  readonly #eraser: StudioTool<Shape>;
  #chosen: StudioTool<Shape> | undefined;
  #panel: ReturnType<Panel> | undefined;
  #notice: Message | void = undefined;

  constructor(
    private host: EditorHost<BoardState>,
    game: StudioGame,
    private readonly worker: PuzzleWorkerClient,
  ) {
    const { root } = this;
    const update = (): void => this.#update();
    const checker = new Checker(new TimedWorker(worker), update);
    this.#workspace = new Workspace(game, libraryOf(host.saves, game.info.tag), checker);
    this.#eraser = { label: m.erase, help: m.eraseHelp, icon: mdiEraser, apply: game.erase };
    this.#pen = new Pen(this.#workspace, () => this.#tool);
    this.#surface = new Surface(this.#workspace, this.#pen, update);
    // A field's click and input come before its change, and rendering between them would undo the choice.
    root.addEventListener('click', ({ target }) => (target as Element).closest('button') && update());
    root.addEventListener('input', ({ target }) => (target as Element).matches('[type=range]') && update());
    for (const type of ['change', 'languagechange']) root.addEventListener(type, update);
    root.addEventListener('keydown', (event) => this.#useKey(event));
    root.addEventListener('cancel', (event) => {
      if (!this.#panel) return checker.close();
      event.preventDefault();
      this.#open();
    });
  }

  /** Opens the custom board that is being played, or else the one last edited, or else a blank one. */
  async resume(host: EditorHost<BoardState>): Promise<void> {
    const workspace = this.#workspace;
    const { game, library } = workspace;
    const { t, setup, state } = (this.host = host);
    this.root.ariaLabel = t(menuMessages.studio);
    await library.refresh();
    const played = setup.puzzle === undefined ? undefined : game.text.format(state.puzzle);
    const wanted = library.find(played);
    if (wanted && wanted.id === library.current?.id) workspace.check();
    else if (!wanted || !workspace.open(wanted))
      workspace.begin(t, played ? game.sketchOf(state.puzzle) : undefined);
    if (played) library.link(played);
    this.#open();
  }

  get #tools(): StudioTool<Shape>[] {
    const { game, sketch } = this.#workspace;
    return [...game.toolsFor(sketch), this.#eraser];
  }

  get #tool(): StudioTool<Shape> {
    return this.#tools.find((tool) => tool === this.#chosen) ?? this.#tools[0];
  }

  #choose(tool: StudioTool<Shape>): void {
    this.#chosen = tool;
    this.#surface.stopPanning();
  }

  #open(panel?: Panel): void {
    const { t, element } = this.host;
    this.#notice = undefined;
    this.#pen.reset();
    this.#panel = panel?.({
      t,
      workspace: this.#workspace,
      worker: this.worker,
      document: element.ownerDocument,
      shareUrl: element.shareUrl,
      open: (next) => this.#open(next),
      close: () => this.#open(),
      attempt: (job) => () => void this.#attempt(job),
      status: () => html`<p role="status">${this.#notice ? t(this.#notice) : nothing}</p>`,
    });
    this.#update();
    this.root.querySelector<HTMLElement>('.scrim :is(.primary, .close)')?.focus({ preventScroll: true });
  }

  async #attempt(job: () => JobResult): Promise<void> {
    try {
      this.#notice = await job();
    } catch (error) {
      // An error with no reason comes from the browser, which has worded it.
      const { reason, message } = error as Error & { reason?: Message };
      this.#notice = reason ?? common.verbatim({ text: message });
    }
    this.#update();
  }

  #step(by: 1 | -1): void {
    const { width, height } = this.#workspace.sketch;
    this.#workspace.step(by);
    const { sketch } = this.#workspace;
    if (sketch.width !== width || sketch.height !== height) this.#pen.reset();
  }

  #close(): void {
    this.#workspace.checker.close();
    this.host.close();
  }

  #play(): void {
    const { library, checker, text } = this.#workspace;
    checker.close();
    library.link(text);
    this.host.play(text);
  }

  #useKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isOnBoard = (event.target as Element).matches('.drawing');
    const tool = this.#tools[Number(key) - 1];
    // The game would take a typed P for a pause.
    event.stopPropagation();
    if (key === 'escape') return this.#panel ? this.#open() : this.#close();
    if (this.#panel) return;
    if (key === 'z' || key === 'y') this.#step(key === 'y' || event.shiftKey ? 1 : -1);
    else if (isShortcut) return;
    else if (tool) this.#choose(tool);
    else if (!isOnBoard || !this.#pen.useKey(event)) return;
    event.preventDefault();
    this.#update();
    this.root.querySelector('.zoomed .cursor')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  #update(): void {
    const { root, host } = this;
    const hadFocus = root.matches(':focus-within');
    render(this.#template(), root);
    // What had the focus may have gone or been disabled, and the keys must go on working.
    if (hadFocus && !host.element.shadowRoot!.activeElement?.matches(':not(:disabled, [inert] *)'))
      root.querySelector<HTMLElement>('.drawing')!.focus({ preventScroll: true });
  }

  #template(): TemplateResult {
    const { t } = this.host;
    const workspace = this.#workspace;
    const { kind, title, detail, offer, dismiss } = statusOf(workspace);
    const isUnfinished = kind === 'unfinished';
    return html`<div class="layout" ?inert=${Boolean(this.#panel)}>
        <div class="top">
          ${roundButton(t(common.close), mdiClose, () => this.#close())}
          ${roundButton(t(m.myBoards), mdiFolder, () => this.#open(boardsPanel))}
          <h2><bdi>${workspace.name}</bdi></h2>
          ${roundButton(t(boardMessages.undo), mdiUndo, () => this.#step(-1), !workspace.canStep(-1))}
          ${roundButton(t(boardMessages.redo), mdiRedo, () => this.#step(1), !workspace.canStep(1))}
          ${roundButton(t(m.share), mdiShare, () => this.#open(sharePanel), isUnfinished)}
          <button
            class="round try"
            aria-label=${t(common.play)}
            title=${t(common.play)}
            ?disabled=${isUnfinished || workspace.checker.verdict?.kind === 'none'}
            @click=${() => this.#play()}
          >
            ${icon(mdiPlay)}
          </button>
        </div>
        <div class="finding ${kind}">
          ${icon(STATUS_ICONS[kind])}
          <p role="status" tabindex="0">
            <b>${t(title)}</b> ${detail ? html`<small>${t(detail)}</small>` : nothing}
          </p>
          ${offer ? html`<button class="offer" @click=${offer.use}>${t(offer.label)}</button>` : nothing}
          ${dismiss ? roundButton(t(common.cancel), mdiClose, dismiss) : nothing}
        </div>
        ${this.#surface.render(t)} ${this.#toolbar()}
      </div>
      ${this.#panel?.()}`;
  }

  #toolbar(): TemplateResult {
    const { t } = this.host;
    const pen = this.#pen;
    const { help, variants = [] } = this.#tool;
    const toolButton = (tool: StudioTool<Shape>): TemplateResult =>
      html`<button aria-pressed=${tool === this.#tool} @click=${() => this.#choose(tool)}>
        ${icon(tool.icon)}<span>${t(tool.label)}</span>
      </button>`;
    return html`<div class="advice">
        <small>${t(help)}</small>
        ${variants.map(({ label, picture }, index) =>
          toggleButton(t(label), picture, index === pen.variant, () => (pen.variant = index)),
        )}
      </div>
      <div class="toolbar" role="group" aria-label=${t(m.tools)}>
        ${this.#tools.map(toolButton)}
        <button @click=${() => this.#open(setUpPanel)}>${icon(mdiTune)}<span>${t(m.setUp)}</span></button>
      </div>`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { hasDailySeed } from '../../core/setup.ts';
import { focusBoard, isDailyOnly } from '../host.ts';
import { menuMessages, questionMessages as m } from '../messages/dialogs.ts';
import type { DeferredParts, EndScreen } from '../presentation.ts';
import type { ActiveRun } from '../run/active-run.ts';
import { addStyles } from '../styles/adopt.ts';
import { forcedDialogStyles } from './card/forced-colours.styles.ts';
import { cardStyles } from './card/styles.ts';
import type { DialogContext, DialogName, DialogParts, RenderDialog } from './context.ts';
import { openEditor } from './editor/editor.ts';
import { openFreePlay } from './free-play/free-play.ts';
import { freePlayStyles } from './free-play/styles.ts';
import { help } from './help/help.ts';
import { openFinale, openLevels } from './levels/levels.ts';
import { levelStyles } from './levels/styles.ts';
import { menu, restartLabel } from './menu/menu.ts';
import { menuStyles } from './menu/styles.ts';
import { openOwnBoard } from './own-board/own-board.ts';
import { ownBoardStyles } from './own-board/styles.ts';
import { openPacks } from './packs/packs.ts';
import { packStyles } from './packs/styles.ts';
import { type Question, question } from './question/question.ts';
import { DailyResult } from './result/daily/daily-result.ts';
import { dailyStyles } from './result/daily/styles.ts';
import { endScreen } from './result/end-screen.ts';
import { ResultDelay } from './result/result-delay.ts';
import { result } from './result/result.ts';
import { solvedStyles } from './result/solved.styles.ts';
import { resultStyles } from './result/styles.ts';
import { settingsPanel } from './settings/settings.ts';
import { panelStyles } from './settings/styles.ts';

const STYLES = [
  cardStyles,
  resultStyles,
  dailyStyles,
  solvedStyles,
  panelStyles,
  menuStyles,
  levelStyles,
  packStyles,
  freePlayStyles,
  ownBoardStyles,
  forcedDialogStyles,
];

/** Each is called as its dialog opens, and may keep state in the function that it returns. */
const OPENERS: Record<DialogName, (context: DialogContext, mode?: string) => RenderDialog> = {
  menu: () => menu,
  help: () => help,
  settings: () => settingsPanel,
  levels: openLevels,
  finale: openFinale,
  packs: openPacks,
  'free-play': openFreePlay,
  'own-board': openOwnBoard,
  editor: openEditor,
};

/** An element with the `daily` attribute has none of the others, which lead to other modes. */
const IN_A_DAILY = new Set<DialogName>(['menu', 'help', 'settings']);

/** Knows which dialog is open, and moves the focus in and out of it. */
export class DialogManager {
  #deferred: DeferredParts | undefined;
  #opened: RenderDialog | undefined;
  #question: Question | undefined;
  /** The open dialog interrupted play, which goes on when it closes. */
  #resumes = false;
  /** The open dialog lets play go on under it. */
  #playsOn = false;
  readonly #resultDelay: ResultDelay;
  readonly #dailies = new WeakMap<ActiveRun, DailyResult | undefined>();
  #element: Element | null = null;
  #hadFocus = false;
  #wasOpen = false;

  constructor(private readonly parts: DialogParts) {
    const { host, runs, canvas } = parts;
    const update = (): void => host.requestUpdate();
    this.#resultDelay = new ResultDelay(() => canvas.animating, update);
    addStyles(host.shadowRoot!, STYLES);
    for (const type of ['pointerdown', 'pointerup'])
      host.addEventListener(type, () => this.notePress(), true);
    host.addEventListener('fullscreenchange', update);
    runs.events.on('show', ({ isReplacement }) => isReplacement || this.#closeAll());
    // A run that restarts under the settings panel, to take new settings, leaves the panel open.
    runs.events.on('toggle', ({ isReplacement }) => {
      if (runs.live && !(isReplacement && this.#playsOn)) this.#closeAll();
    });
    runs.events.on('update', ({ over }) => over && this.#resultDelay.begin(this.#endScreen));
  }

  /** The current presentation's parts. While another's are on their way there are none, and no dialog shows. */
  use(deferred: DeferredParts | undefined): void {
    this.#deferred = deferred;
    if (deferred?.endScreen) addStyles(this.parts.host.shadowRoot!, [deferred.endScreen.styles]);
  }

  get isLoaded(): boolean {
    return this.#deferred !== undefined;
  }

  /** A game with its own end screen plays again at a tap anywhere, except after a daily that is there to be shared. */
  get offersRetry(): boolean {
    const isShown = this.#endScreen && !this.#opened && this.#resultDelay.phase === 'open';
    return Boolean(isShown) && !this.#dailyOf(this.parts.runs.current!)?.record.done;
  }

  get showsPauseMenu(): boolean {
    return this.parts.runs.state === 'paused' && !this.#question && (this.#opened ?? menu) === menu;
  }

  /** A result is no such dialog, nor is a paused replay whose page has controls of its own. */
  get #showsClosable(): boolean {
    const { host, runs } = this.parts;
    const pageHasControls = runs.current?.playback && host.querySelector(':scope > [slot=replay]');
    return (
      this.#element !== null &&
      Boolean(this.#question ?? this.#opened ?? (this.showsPauseMenu && !pageHasControls))
    );
  }

  open(name: DialogName, mode?: string): void {
    const { host, runs, presentations } = this.parts;
    if (!runs.current || !this.#deferred) return;
    if (isDailyOnly(host) && !IN_A_DAILY.has(name)) return this.open('menu');
    this.#playsOn = name === 'settings' && Boolean(presentations.current.playsUnderSettings?.());
    this.#resumes = (this.#resumes || runs.live) && name !== 'menu';
    if (!this.#playsOn) runs.pause();
    this.#opened = OPENERS[name](this.#context(runs.current), mode);
    host.requestUpdate();
  }

  /** A result takes no taps or gamepad buttons until the player has stopped pressing. */
  notePress(): void {
    this.#resultDelay.noteTap();
  }

  /** Steps out of the top dialog. Returns false if there is none that can be closed. */
  close(): boolean {
    if (!this.#showsClosable) return false;
    if (this.#question) this.#question.answer(false);
    else if (this.showsPauseMenu) this.parts.host.start();
    // The editor has dialogs of its own, and cancels this event when it has closed one.
    else if (this.#element!.dispatchEvent(new Event('cancel', { cancelable: true }))) this.#closeOpened();
    return true;
  }

  async restart(newBoard = false): Promise<void> {
    const { runs } = this.parts;
    const current = runs.current!;
    const losesMoves = !current.over && !current.playback && current.run.report().moves > 0;
    const yes = newBoard ? menuMessages.newBoard : restartLabel(runs.game, current);
    if (!losesMoves || (await this.#ask({ title: m.confirm({ action: yes }), text: m.restartCost, yes })))
      runs.restart(newBoard);
  }

  offerExtra(powerUp: Message): Promise<boolean> {
    if (this.parts.host.querySelector(':scope > [slot=no-extra]'))
      return this.#ask({ title: m.noneLeft({ powerUp }), note: html`<slot name="no-extra"></slot>` });
    const { run } = this.parts.runs.current!;
    const text = !run.ranked ? m.extraIsFree : hasDailySeed(run.setup) ? m.extraInDaily : m.extraUnranks;
    return this.#ask({
      title: m.offerExtra({ powerUp }),
      text,
      note: html`<slot name="extra"></slot>`,
      yes: m.takeOne,
    });
  }

  render(): TemplateResult | undefined {
    const { host, runs, appearance } = this.parts;
    const { current, state } = runs;
    this.#hadFocus = host.matches(':focus-within');
    if (!current || !this.#deferred || state === 'failed' || state === 'loading') return undefined;
    if (this.#question) return question(appearance.t, this.#question);
    // Its history is read while the result is held back.
    this.#dailyOf(current);
    const render = this.#opened ?? this.#dialogForState();
    const dialog = render?.(this.#context(current));
    const pageMayReplace = current.playback && (render === menu || render === result);
    if (!dialog) return undefined;
    const shield =
      !this.#opened && this.#resultDelay.phase === 'shielded'
        ? html`<div class="tap-shield"></div>`
        : nothing;
    return pageMayReplace ? html`<slot name="replay">${dialog}</slot>` : html`${dialog}${shield}`;
  }

  /** Tells the page of a change. Keeps the focus in the game as dialogs come and go, but never takes it from the page. */
  rendered(): void {
    const { host, runs } = this.parts;
    const dialog = host.shadowRoot!.querySelector('[role=dialog]');
    const replaced = dialog !== this.#element;
    this.#element = dialog;
    if (this.#wasOpen !== this.#showsClosable) runs.events.emit('dialog', (this.#wasOpen = !this.#wasOpen));
    if (!replaced || !this.#hadFocus) return;
    if (!dialog) focusBoard(host);
    else dialog.querySelector<HTMLElement>('.primary, .close')?.focus({ preventScroll: true });
  }

  get #endScreen(): EndScreen | undefined {
    const { state, current } = this.parts.runs;
    return state === 'over' && !current!.playback ? this.#deferred?.endScreen : undefined;
  }

  #dialogForState(): RenderDialog | undefined {
    const { state } = this.parts.runs;
    if (state === 'paused') return menu;
    if (state !== 'over' || this.#resultDelay.phase === 'hidden') return undefined;
    return this.#endScreen ? endScreen : result;
  }

  #dailyOf(current: ActiveRun): DailyResult | undefined {
    if (current.over && !this.#dailies.has(current))
      this.#dailies.set(current, DailyResult.of(this.parts, current));
    return this.#dailies.get(current);
  }

  #context(current: ActiveRun): DialogContext {
    return {
      ...this.parts,
      t: this.parts.appearance.t,
      current,
      deferred: this.#deferred!,
      daily: this.#dailyOf(current),
      open: (name, mode) => this.open(name, mode),
      close: () => this.#closeOpened(),
      restart: (newBoard) => void this.restart(newBoard),
    };
  }

  #closeAll(): void {
    this.#resultDelay.reset();
    this.#opened = undefined;
    this.#resumes = this.#playsOn = false;
    this.#question?.answer(false);
  }

  #closeOpened(): void {
    this.#opened = undefined;
    // If the run has ended meanwhile, its result comes next.
    if (this.#resumes && this.parts.runs.state === 'paused') this.parts.host.start();
    this.#resumes = this.#playsOn = false;
    this.parts.host.requestUpdate();
  }

  async #ask(wording: Omit<Question, 'answer'>): Promise<boolean> {
    const { host, runs } = this.parts;
    const { current, live } = runs;
    runs.pause();
    const agreed = await new Promise<boolean>((answer) => {
      this.#question = { ...wording, answer };
      host.requestUpdate();
    });
    this.#question = undefined;
    if (live && current === runs.current) host.start();
    host.requestUpdate();
    return agreed;
  }
}

import { mdiClose, mdiPlay } from '@mdi/js';
import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { GameAudio } from '../../audio/game-audio.ts';
import type { Message } from '../../core/catalogue.ts';
import { GameError } from '../../core/errors.ts';
import type { GameEvent } from '../../core/game.ts';
import { common } from '../../core/messages/common.ts';
import { afterPaint } from '../after-paint.ts';
import type { DialogName, DialogParts } from '../dialogs/context.ts';
import type { DialogManager } from '../dialogs/dialog-manager.ts';
import { focusBoard, isDailyOnly } from '../host.ts';
import { hud, iconButton } from '../hud.ts';
import { icon } from '../icon.ts';
import { elementErrors, hudMessages as m } from '../messages/element.ts';
import type { Presentation } from '../presentation.ts';
import { addStyles } from '../styles/adopt.ts';
import { isOnPageRules, unrankedLabel } from '../run/unranked.ts';

/** If the dialogs take longer to load, a stopped game offers to go on without them. */
const OVERDUE_MS = 3000;

/** Renders all that lies over the canvas. Dialogs and sound load when play first starts. */
export class OverlayController implements ReactiveController {
  dialogs: DialogManager | undefined;
  #presentation: Presentation;
  #loading: Promise<void> | undefined;
  #isOverdue = false;
  /** An error that play survives. It shows until it is dismissed. */
  #notice: GameError | undefined;
  #savingFault: GameError | undefined;
  #announcement = '';

  constructor(
    private readonly parts: DialogParts,
    private readonly sound: GameAudio<GameEvent>,
  ) {
    const { host, runs, presentations } = parts;
    this.#presentation = presentations.current;
    runs.events.on('show', () => this.#follow(presentations.current));
    runs.events.on('change', () => host.requestUpdate());
    const load = (): void => void this.#loadDialogs();
    runs.events.on('status', (status) => {
      // A game that starts by itself shows its first frame before it asks for more files.
      if (runs.live) runs.ready.then(afterPaint).then(load, () => {});
      else if (status !== 'idle' && status !== 'error') load();
    });
    runs.events.on('error', (error, fatal) => fatal || (this.#notice = error));
    runs.events.on('otherSaves', () => void this.#loadDialogs().then(() => this.dialogs?.open('menu')));
    host.addController(this);
  }

  hostUpdated(): void {
    const { styles } = this.#presentation;
    if (styles) addStyles(this.parts.host.shadowRoot!, [styles]);
    this.dialogs?.rendered();
  }

  /**
   * For a control that the player has used. Play stops while the dialogs load. With `resumes` it then starts again, so
   * that the dialog interrupts it as usual. It gives nothing if they did not load, or the player went on without them.
   */
  async requestDialogs(resumes = true): Promise<DialogManager | undefined> {
    const { runs } = this.parts;
    const { current } = runs;
    const stops = runs.live && !this.dialogs?.isLoaded;
    if (stops) runs.pause();
    await this.#loadDialogs();
    const wentOn = stops && (runs.state !== 'paused' || runs.current !== current);
    if (wentOn || !this.dialogs?.isLoaded) return undefined;
    if (stops && resumes) runs.start();
    return this.dialogs;
  }

  async open(name: DialogName): Promise<void> {
    (await this.requestDialogs(name !== 'menu'))?.open(name);
  }

  announce(message: Message): void {
    const text = this.parts.appearance.t(message);
    // A screen reader skips a text that has not changed.
    this.#announcement = text === this.#announcement ? `${text}\u00a0` : text;
    this.parts.canvas.refresh();
  }

  /** The notice of a fault can be dismissed. A label stays for as long as the fault lasts. */
  showSavingFault(fault: GameError | undefined): void {
    if (this.#notice === this.#savingFault) this.#notice = undefined;
    this.#savingFault = fault;
    if (fault) this.parts.runs.warn(fault);
    else this.parts.host.requestUpdate();
  }

  render(): TemplateResult {
    const { runs, appearance } = this.parts;
    const { current, state, failure, preferences } = runs;
    const muted = preferences.values.muted === true;
    const dialog = this.dialogs?.render();
    const isStopped = state === 'paused' || state === 'over';
    // If the dialogs did not load, or are overdue, the Play button stands in for the menu.
    const offersPlay = !dialog && (state === 'idle' || (isStopped && (!this.#loading || this.#isOverdue)));
    const unranked =
      current && !current.playback && !isOnPageRules(current.run, preferences) && unrankedLabel(current.run);
    const error = failure ?? this.#notice;
    return html`
      ${hud({
        t: appearance.t,
        content:
          current &&
          this.#presentation.hud({
            best: current.best,
            previousBest: current.previousBest,
            time: current.seconds,
          }),
        labels: [unranked, this.#savingFault && m.notSaved].flatMap((label) => label || []),
        playing: state === 'playing',
        touchOnly: appearance.touchOnly,
        dailyOnly: isDailyOnly(this.parts.host),
        covered: Boolean(dialog),
        muted,
        openMenu: () => void this.open('menu'),
        openSettings: () => void this.open('settings'),
        toggleMute: () => runs.changeSettings({ muted: !muted }),
      })}
      ${offersPlay ? this.#playButton(current!.run.data.tick > 0) : nothing} ${dialog}
      <div role="alert">${error ? this.#errorNotice(error) : nothing}</div>
      <div class="unseen" role="status">${this.#announcement}</div>
    `;
  }

  #playButton(resumes: boolean): TemplateResult {
    const { host, runs, appearance } = this.parts;
    const { t } = appearance;
    const label = (resumes ? m.resumeGame : m.playGame)({ title: runs.game.title });
    return html`<div class="veil">
      <button class="primary" aria-label=${t(label)} @click=${() => host.start()}>
        ${icon(mdiPlay)}${t(resumes ? common.resume : common.play)}
      </button>
    </div>`;
  }

  #errorNotice(error: GameError): TemplateResult {
    const { host, runs, appearance } = this.parts;
    const dismiss = (): void => {
      this.#notice = undefined;
      focusBoard(host);
      host.requestUpdate();
    };
    return html`<div class="notice" part="notice">
      <p>${appearance.t(error.reason)}</p>
      ${runs.failure ? nothing : iconButton(appearance.t(m.dismiss), mdiClose, dismiss)}
    </div>`;
  }

  /** Each presentation has its own sound, help and result. */
  #follow(presentation: Presentation): void {
    if (presentation === this.#presentation) return;
    this.#presentation = presentation;
    this.dialogs?.use(undefined);
    this.sound.unload();
    this.#loading &&= this.#load();
  }

  #loadDialogs(): Promise<void> {
    return (this.#loading ??= this.#load());
  }

  async #load(): Promise<void> {
    const { host, runs } = this.parts;
    const presentation = this.#presentation;
    const setOverdue = (isOverdue: boolean): void => {
      this.#isOverdue = isOverdue;
      host.requestUpdate();
    };
    const fail = (): void => {
      this.#loading = undefined;
      runs.warn(new GameError('load-failed', elementErrors.dialogsNotLoaded));
    };
    const timer = setTimeout(setOverdue, OVERDUE_MS, true);
    try {
      const [{ DialogManager, keepScreenOn }, deferred] = await Promise.all([
        import('../deferred.ts'),
        presentation.loadDeferred(),
      ]);
      if (presentation !== this.#presentation) return await this.#loading;
      if (!this.dialogs) keepScreenOn(host, runs);
      (this.dialogs ??= new DialogManager(this.parts)).use(deferred);
      // No dialog waits for sound.
      this.sound.load(deferred.soundtrack).catch(fail);
    } catch {
      fail();
    } finally {
      clearTimeout(timer);
      setOverdue(false);
    }
  }
}

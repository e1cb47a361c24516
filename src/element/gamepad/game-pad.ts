import type { TemplateResult } from 'lit';
import type { Point } from '../../core/maths.ts';
import type { VisibilityController } from '../controllers/visibility.ts';
import type { GameParts } from '../game-context.ts';
import { focusBoard, partOf, windowOf } from '../host.ts';
import type { DeferredParts } from '../presentation.ts';
import { addStyles } from '../styles/adopt.ts';
import { FOUR_WAYS, type Sectors } from './buttons.ts';
import { padHelp } from './help.ts';
import { PadListener, type PadTarget } from './listener.ts';
import { closeModal, Menus } from './menus.ts';
import { standardPads } from './pads.ts';
import { PadPlay } from './play.ts';
import type { Press } from './presses.ts';
import { padStyles } from './styles.ts';
import { markTools } from './tools.ts';
import { controlsIn, focusedIn, isUsable, modalOf } from './tree.ts';

/** One element's use of a gamepad. Like keys, a pad reaches only the game that has the focus. */
export class GamePad implements PadTarget {
  readonly root: HTMLElement;
  readonly #play: PadPlay;
  readonly #menus: Menus;
  readonly #listener: PadListener;
  /** What had the focus when the game last did. */
  #focused: HTMLElement | null = null;

  constructor(
    private readonly parts: GameParts,
    private readonly visibility: VisibilityController,
    signal: AbortSignal,
  ) {
    const { host } = parts;
    const view = windowOf(host);
    this.root = partOf(host, '.frame');
    this.#play = new PadPlay(parts);
    this.#menus = new Menus(host);
    this.#listener = new PadListener(view, this, signal);
    addStyles(host.shadowRoot!, [padStyles]);
    for (const type of ['gamepadconnected', 'gamepaddisconnected'])
      view.addEventListener(type, () => setTimeout(() => host.requestUpdate()), { signal });
    host.requestUpdate();
  }

  /** The top one. */
  get #dialog(): Element | undefined {
    return [...this.root.querySelectorAll('[role=dialog]')].at(-1);
  }

  get #modal(): HTMLElement | undefined {
    return modalOf(this.root.ownerDocument);
  }

  /** The pad plays the game, rather than working a dialog or the HUD's buttons. */
  get #isOnBoard(): boolean {
    return this.parts.runs.state === 'playing' && this.root.matches(':focus') && !this.#dialog;
  }

  rendered(): void {
    markTools(this.root);
    this.#listener.wake();
  }

  /** A step of How to play, while a pad is connected. */
  help({ padActions }: DeferredParts): TemplateResult | undefined {
    const { host, appearance, presentations, runs } = this.parts;
    if (standardPads(windowOf(host)).length === 0) return undefined;
    const { best, previousBest, seconds } = runs.current!;
    const { tools = [] } = presentations.current.hud({ best, previousBest, time: seconds });
    return padHelp(appearance.t, tools, padActions);
  }

  wantsInput(): boolean {
    const { host } = this.parts;
    const { ownerDocument } = host;
    // A button that is disabled or removed drops the focus, though the player has not left.
    const dropped = this.#focused && !isUsable(this.#focused);
    const focused = focusedIn(ownerDocument);
    if (dropped && (focused === ownerDocument.body || focused === this.#focused)) this.#refocus();
    const hasFocus = host.matches(':focus-within');
    this.#focused = hasFocus ? focusedIn(ownerDocument) : null;
    return hasFocus && this.visibility.inSight;
  }

  screen(): unknown[] {
    const { state, current } = this.parts.runs;
    const dialog = this.#dialog;
    // A setting may restart the run under its panel.
    return [this.#modal, dialog ?? state, dialog ?? current, this.#isOnBoard];
  }

  sectors(): Sectors {
    return this.#isOnBoard ? this.#play.sectors : FOUR_WAYS;
  }

  press(press: Press, shift: boolean): void {
    const { runs, overlay } = this.parts;
    const modal = this.#modal;
    const button = press.phase === 'down' && press.button;
    if (button && !press.button.startsWith('Arrow')) overlay.dialogs?.notePress();
    if (modal) {
      if (!this.#menus.press(press, shift, [modal]) && button === 'B') closeModal(modal);
    } else if (runs.state === 'loading' || (button && this.#shieldsResult(button))) return;
    else if (button === 'Start') this.#pauseOrResume();
    else if (button === 'Select' && runs.live && !this.#dialog) this.#toggleHud();
    else if (this.#isOnBoard) this.#play.press(press, shift);
    else if (button === 'A' && runs.state === 'idle' && !this.#dialog && this.root.matches(':focus'))
      this.parts.host.start();
    else if (!this.#menus.press(press, shift, this.#roots()) && button === 'B') this.#goBack();
  }

  tilt(tilt: Point, seconds: number): void {
    if (this.#isOnBoard) this.#play.tilt(tilt, seconds);
  }

  cancel(): void {
    this.#play.cancel();
  }

  unplugged(): void {
    const { runs } = this.parts;
    if (runs.live) runs.pause();
  }

  /** A run has just ended, and this press was most likely meant for it. */
  #shieldsResult(button: string): boolean {
    const isShielded = !this.#dialog || Boolean(this.root.querySelector('.tap-shield'));
    const { state, current } = this.parts.runs;
    return state === 'over' && !current!.playback && isShielded && !button.startsWith('Arrow');
  }

  /** Where the focus may go: wherever a pointer could press. */
  #roots(): Element[] {
    const dialog = this.#dialog;
    const scrim = dialog?.closest('.scrim');
    const coversAll = dialog && (!scrim || windowOf(scrim).getComputedStyle(scrim).pointerEvents !== 'none');
    if (!dialog) return [this.root];
    return [dialog, ...this.root.querySelectorAll(coversAll ? '.notice' : '.notice, [name=home]')];
  }

  #refocus(): void {
    const dialog = this.#dialog;
    const was = this.#focused!;
    const controls = controlsIn(
      dialog ?? (was.isConnected && was.matches('.tool') ? was.parentElement! : was),
    );
    const next = controls.find((control) => control.matches('.primary')) ?? controls[0];
    if (next) this.#menus.mover.focus(next);
    else focusBoard(this.parts.host);
  }

  #pauseOrResume(): void {
    const { host, runs } = this.parts;
    if (runs.live) runs.pause();
    else host.start();
  }

  /** Moves between the board and the buttons round it. */
  #toggleHud(): void {
    if (!this.root.matches(':focus')) return focusBoard(this.parts.host);
    const controls = controlsIn(this.root);
    this.#menus.mover.focus(controls.find((control) => control.matches('.caption *, .tool')) ?? controls[0]);
  }

  /** Closes a dialog, or returns to the board. With no run to return to, it leaves by the page's Home button. */
  #goBack(): void {
    const { host, runs, overlay } = this.parts;
    if (overlay.dialogs?.close()) return;
    if (runs.state === 'playing') focusBoard(host);
    else controlsIn(partOf(host, '[name=home]'))[0]?.click();
  }
}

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
import { Menus } from './menus.ts';
import { standardPads } from './pads.ts';
import { PadPlay } from './play.ts';
import { isDirection, type Press } from './presses.ts';
import { padStyles } from './styles.ts';
import { markTools } from './tools.ts';
import { controlsIn, focusedIn, isUsable, modalOf } from './tree.ts';

/** One element's use of a gamepad. Like keys, a pad reaches only the game that has the focus. */
export class GamePad implements PadTarget {
  readonly root: HTMLElement;
  readonly #play: PadPlay;
  readonly #menus: Menus;
  readonly #listener: PadListener;
  /** What had the focus in the last frame, if that was in the game. */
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

  get #awaitsStart(): boolean {
    return this.parts.runs.state === 'idle' && this.root.matches(':focus') && !this.#dialog;
  }

  /** A run has just ended, and a press is most likely still meant for it. */
  get #shieldsResult(): boolean {
    const { runs, overlay } = this.parts;
    if (runs.state !== 'over' || runs.current!.playback || !overlay.dialogs) return false;
    return !this.#dialog || Boolean(this.root.querySelector('.tap-shield'));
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

  /** A button that is disabled or removed drops the focus, though the player has not left. */
  keepFocus(): void {
    const { host } = this.parts;
    const { ownerDocument } = host;
    const was = this.#focused;
    if (was && [ownerDocument.body, was].includes(focusedIn(ownerDocument)!) && !isUsable(was))
      this.#refocus(was);
    this.#focused = host.matches(':focus-within') ? focusedIn(ownerDocument) : null;
  }

  wantsInput(): boolean {
    return this.visibility.inSight && this.parts.host.matches(':focus-within');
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
    const command = press.phase === 'down' && !isDirection(press.button) ? press.button : undefined;
    if (command) overlay.dialogs?.notePress();
    if (modal) return this.#menus.pressInModal(press, shift, modal);
    if (runs.state === 'loading' || (command && this.#shieldsResult)) return;
    if (command === 'Start' || (command === 'A' && this.#awaitsStart)) this.#pauseOrResume();
    else if (command === 'Select' && runs.live && !this.#dialog) this.#toggleHud();
    else if (this.#isOnBoard) this.#play.press(press, shift);
    else if (!this.#menus.press(press, shift, this.#roots()) && command === 'B') this.#goBack();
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

  /** Where the focus may go: wherever a pointer could press. */
  #roots(): Element[] {
    const dialog = this.#dialog;
    const scrim = dialog?.closest('.scrim');
    const coversAll = dialog && (!scrim || windowOf(scrim).getComputedStyle(scrim).pointerEvents !== 'none');
    if (!dialog) return [this.root];
    return [dialog, ...this.root.querySelectorAll(coversAll ? '.notice' : '.notice, [name=home]')];
  }

  #refocus(was: HTMLElement): void {
    const group = this.#dialog ?? was.closest('.tools');
    const controls = group ? controlsIn(group) : [];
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

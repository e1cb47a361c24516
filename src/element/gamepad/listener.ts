import type { Point } from '../../core/maths.ts';
import { Buttons, CENTRED, FOUR_WAYS, type Sectors, tiltOf } from './buttons.ts';
import { standardPads } from './pads.ts';
import { type Press, Presses } from './presses.ts';

/** In seconds. After a stall the aim goes on from where it was. */
const LONGEST_FRAME = 0.1;

/** What a pad works: a game, or the app round it. */
export interface PadTarget {
  /** Has the attribute `data-pad` from a pad's use until a pointer's, for styles. */
  readonly root: Element;
  /** Begins each frame: a chance to put the focus back where the player left it. */
  keepFocus(): void;
  /** While it is false, nothing polls. */
  wantsInput(): boolean;
  /** Names what is showing. When a part of it changes, every press under way is forgotten. */
  screen(): unknown[];
  sectors?(): Sectors;
  press(press: Press, shift: boolean): void;
  /** Comes each frame while the left stick is off centre, and once as it returns. */
  tilt?(tilt: Point, seconds: number): void;
  /** What was held will send no `up`. */
  cancel?(): void;
  /** A pad has gone while the target was listening. */
  unplugged?(): void;
}

/** Polls once a frame, for as long as a pad is there, the user is on the page and the target wants input. */
export class PadListener {
  readonly #buttons = new Buttons();
  readonly #presses = new Presses();
  /** Undefined while it is not listening. */
  #screen: unknown[] | undefined;
  #stick: 'centred' | 'tilted' | 'stale' = 'centred';
  #request = 0;
  #lastFrame = 0;

  constructor(
    private readonly view: Window,
    private readonly target: PadTarget,
    private readonly signal: AbortSignal = new AbortController().signal,
  ) {
    const options = { signal, capture: true };
    for (const type of ['focus', 'blur', 'focusin', 'visibilitychange'])
      view.addEventListener(type, () => this.wake(), options);
    view.addEventListener('gamepadconnected', () => this.#connected(), options);
    view.addEventListener('gamepaddisconnected', ({ gamepad }) => this.#disconnected(gamepad), options);
    view.addEventListener('pointerdown', () => this.#showUse(false), options);
    // A hidden tab has no frames in which to notice.
    view.addEventListener('visibilitychange', () => this.#stop(), options);
    signal.addEventListener('abort', () => this.#stop());
    this.#connected();
  }

  /** Call it when `wantsInput` may have become true for another reason than the focus. */
  wake(): void {
    if (!this.#request && this.#mayListen() && standardPads(this.view).length > 0)
      this.#request = this.view.requestAnimationFrame(this.#frame);
  }

  #mayListen(): boolean {
    const { document } = this.view;
    return !this.signal.aborted && !document.hidden && document.hasFocus() && this.target.wantsInput();
  }

  #showUse(isUsed: boolean): void {
    this.target.root.toggleAttribute('data-pad', isUsed);
  }

  #connected(): void {
    this.#showUse(standardPads(this.view).length > 0);
    // The press that wakes a pad means nothing else.
    this.#stop();
    this.wake();
  }

  #disconnected({ mapping, index }: Gamepad): void {
    if (mapping !== 'standard') return;
    const wasListening = Boolean(this.#screen);
    this.#stop();
    // The list may hold the pad until this event is over.
    if (standardPads(this.view).every((pad) => pad.index === index)) this.#showUse(false);
    if (wasListening || this.#mayListen()) this.target.unplugged?.();
  }

  #stop(): void {
    if (this.#screen) this.target.cancel?.();
    this.#screen = undefined;
  }

  #isOnSameScreen(): boolean {
    return this.target.screen().every((part, index) => this.#screen && part === this.#screen[index]);
  }

  readonly #frame = (now: number): void => {
    const { target } = this;
    target.keepFocus();
    const pads = this.#mayListen() ? standardPads(this.view) : [];
    this.#request = pads.length > 0 ? this.view.requestAnimationFrame(this.#frame) : 0;
    if (pads.length === 0) return this.#stop();
    const down = this.#buttons.read(pads, target.sectors?.() ?? FOUR_WAYS);
    if (!this.#isOnSameScreen()) {
      // A press may have come just before, while another target was listening.
      if (!this.#screen) this.#presses.notePress(now);
      this.#stop();
      this.#screen = target.screen();
      this.#presses.changeScreen(down, now);
      this.#stick = 'stale';
    }
    for (const press of this.#presses.read(down, now)) {
      if (press.phase === 'down') this.#showUse(true);
      target.press(press, this.#presses.isHeld('LT'));
      if (!this.#isOnSameScreen()) return;
    }
    this.#tilt(tiltOf(pads), Math.min((now - this.#lastFrame) / 1000, LONGEST_FRAME));
    this.#lastFrame = now;
  };

  #tilt(tilt: Point, seconds: number): void {
    if (tilt === CENTRED) {
      if (this.#stick === 'tilted') this.target.tilt?.(tilt, seconds);
      this.#stick = 'centred';
    } else if (this.#stick !== 'stale') {
      if (this.#stick === 'centred') this.#showUse(true);
      this.#stick = 'tilted';
      this.target.tilt?.(tilt, seconds);
    }
  }
}

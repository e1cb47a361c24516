import type { ReactiveController } from 'lit';
import { claimSwipes } from '../claim-swipes.ts';
import { focusBoard, type GameHost, partOf, pixelOf } from '../host.ts';
import type { Controls, Pointer } from '../presentation.ts';
import type { Presentations } from '../presentations.ts';
import type { RunController } from '../run-controller.ts';
import { TapGuard } from '../tap-guard.ts';
import type { CanvasController } from './canvas.ts';
import type { OverlayController } from './overlay.ts';

/** Hands pointers to a game's controls while it is in play. Otherwise a tap starts or retries. */
export class PointerController implements ReactiveController {
  readonly #pressed = new Set<number>();
  /** The pointer that came down while a retry was on offer. A finger held since before the end does not retry. */
  #retryPointer: number | undefined;
  #taps: TapGuard | undefined;

  constructor(
    private readonly host: GameHost,
    private readonly runs: RunController,
    private readonly presentations: Presentations,
    private readonly canvas: CanvasController,
    private readonly overlay: OverlayController,
  ) {
    runs.events.on('show', () => this.#cancel());
    runs.events.on('status', (status) => runs.current && status !== 'playing' && this.#cancel());
    host.addController(this);
  }

  hostUpdated(): void {
    const { host, runs } = this;
    host.removeController(this);
    const frame = partOf(host, '.frame');
    const surface = partOf(host, '.surface');
    this.#taps = new TapGuard(frame, () => `${runs.status} ${runs.current?.run.data.id}`);
    claimSwipes(frame);
    surface.addEventListener('pointerdown', (event) => this.#down(event, surface));
    surface.addEventListener('pointermove', (event) => this.#move(event));
    surface.addEventListener('pointerup', (event) => this.#up(event));
    surface.addEventListener('pointercancel', () => this.#cancel());
    const wheel = (event: WheelEvent): void => this.#wheel(event);
    // Such a listener makes the page's scrolling wait for scripts, so only controls that need one get it.
    runs.events.on('status', () => {
      if (this.#controls.wheel) surface.addEventListener('wheel', wheel, { passive: false });
    });
    surface.addEventListener('click', () => runs.status === 'idle' && host.start());
    surface.addEventListener('contextmenu', (event) => this.#playing && event.preventDefault());
    frame.addEventListener('focusout', ({ relatedTarget }) => {
      if (!frame.contains(relatedTarget as Node | null)) this.#cancel();
    });
  }

  get #controls(): Controls {
    return this.presentations.current.controls;
  }

  get #playing(): boolean {
    return this.runs.state === 'playing';
  }

  get #offersRetry(): boolean {
    return this.overlay.dialogs?.offersRetry ?? false;
  }

  #cancel(): void {
    this.#pressed.clear();
    this.#controls.cancel();
  }

  #down(event: PointerEvent, surface: HTMLElement): void {
    this.#retryPointer = event.button === 0 && this.#offersRetry ? event.pointerId : undefined;
    if (!this.#playing) return;
    const pointer = this.#pointer(event);
    if (event.button !== 0) {
      this.#cancel();
      if (event.button === 2 && pointer.inField) this.#controls.secondaryPress?.(pointer);
      return;
    }
    focusBoard(this.host);
    // The canvas also lies under the HUD. Only a second finger, as in a pinch, may start there.
    if (!pointer.inField && !this.#controls.usesWholeBox && this.#pressed.size === 0) return;
    this.#pressed.add(event.pointerId);
    // Capture throws for a pointer that a script made up.
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    this.#controls.press(pointer);
  }

  #move(event: PointerEvent): void {
    if (!this.#playing) return;
    // A second mouse button comes as a move, not as a press.
    if (event.button === 2) this.#cancel();
    else if (this.#pressed.has(event.pointerId)) this.#controls.drag(this.#pointer(event));
    else if (event.pointerType === 'mouse') this.#controls.hover?.(this.#pointer(event));
  }

  #up(event: PointerEvent): void {
    if (this.#pressed.delete(event.pointerId)) this.#controls.release(this.#pointer(event));
    else if (event.pointerId === this.#retryPointer && this.#offersRetry) this.host.start();
  }

  #wheel(event: WheelEvent): void {
    if (!this.#playing || !this.#controls.wheel) return;
    event.preventDefault();
    // Read first: Firefox then answers in pixels rather than lines.
    const { deltaY } = event;
    this.#controls.wheel(this.#pointer(event), deltaY);
  }

  #pointer(event: MouseEvent & Partial<PointerEvent>): Pointer {
    const { canvas } = this;
    const { pointerId: id = 0, pointerType = 'mouse' } = event;
    const pixel = pixelOf(event);
    const [touch, repeat] = [pointerType !== 'mouse', this.#taps!.isRepeat];
    return { ...canvas.toWorld(pixel), pixel, id, touch, repeat, inField: canvas.isInField(pixel) };
  }
}

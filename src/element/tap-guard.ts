import { stopDoubleTapZoom } from './double-tap-zoom.ts';

/** Phones take 300 ms for a double tap, and desktops up to 500. */
export const DOUBLE_TAP_MS = 450;
/** In CSS pixels: how far apart the two may land. */
const DOUBLE_TAP_SLOP = 32;
const CONTROL = 'a, button, input, label, summary';

interface Tap {
  down: PointerEvent;
  control: Element;
  screen: unknown;
  upTime?: number;
}

const areNear = (a: MouseEvent, b: MouseEvent): boolean =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= DOUBLE_TAP_SLOP;

function isStillThere({ control, down }: Tap): boolean {
  const root = control.getRootNode() as Document | ShadowRoot;
  return control.isConnected && control.contains(root.elementFromPoint(down.clientX, down.clientY));
}

/**
 * Drops the second tap of a double tap if what the first one hit has gone, so that it does not land on the next
 * screen. It also drops it on a control marked `data-single-tap`.
 */
export class TapGuard {
  /** The latest press is the second of a double tap. */
  isRepeat = false;
  #last: Tap | undefined;
  #dropping = false;

  /** `screenOf` names what is showing, where that can change under one and the same element. */
  constructor(
    target: GlobalEventHandlers,
    private readonly screenOf: () => unknown = () => undefined,
  ) {
    const options = { capture: true, passive: false };
    target.addEventListener('pointerdown', (event) => this.#down(event), options);
    target.addEventListener('pointerup', (event) => this.#up(event), options);
    // The browser acts on these. A click from the keyboard has no `detail`.
    target.addEventListener('touchstart', (event) => this.#drop(event), options);
    for (const type of ['mousedown', 'click'] as const)
      target.addEventListener(type, (event) => event.detail > 0 && this.#drop(event), options);
    stopDoubleTapZoom(target, () => (this.isRepeat && !this.#dropping ? this.#last?.down : undefined));
  }

  #down(down: PointerEvent): void {
    const last = this.#last;
    const screen = this.screenOf();
    const isSoon = down.timeStamp - (last?.upTime ?? -Infinity) < DOUBLE_TAP_MS;
    this.isRepeat = isSoon && down.isPrimary && areNear(down, last!.down);
    const hit = down.composedPath()[0] as Element;
    const control = hit.closest(CONTROL) ?? hit;
    this.#dropping =
      this.isRepeat &&
      (screen !== last!.screen ||
        !isStillThere(last!) ||
        (control === last!.control && control.matches('[data-single-tap]')));
    if (this.#dropping) down.stopImmediatePropagation();
    else this.#last = { down, control, screen };
  }

  /** A drag is no tap. */
  #up(up: PointerEvent): void {
    const last = this.#last;
    if (this.#dropping) up.stopImmediatePropagation();
    else if (last && areNear(up, last.down)) last.upTime = up.timeStamp;
  }

  #drop(event: Event): void {
    if (!this.#dropping) return;
    if (event.cancelable) event.preventDefault();
    event.stopImmediatePropagation();
  }
}

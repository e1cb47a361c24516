/** In CSS pixels. Until a finger has gone this far, its direction is not known. */
const SLOP = 12;

type Axis = 'x' | 'y';

/** The axes along which `touch-action` lets a touch on this path scroll. What lies round a scroller has no say. */
function panAxesOf(path: EventTarget[]): Axis[] {
  let axes: Axis[] = ['x', 'y'];
  for (const node of path as Element[]) {
    if (node.nodeType !== Node.ELEMENT_NODE) continue;
    const { touchAction, overflow } = getComputedStyle(node);
    axes = axes.filter(
      (axis) => /auto|manipulation/.test(touchAction) || touchAction.includes(`pan-${axis}`),
    );
    if (axes.length === 0 || /auto|scroll/.test(overflow)) break;
  }
  return axes;
}

/**
 * Cancels each swipe that `touch-action` keeps from scrolling. In Chromium it would still fling, with nothing
 * moving, and the next tap would be spent on stopping that.
 */
export function claimSwipes(target: HTMLElement): void {
  let swipe: { from: Touch; allowed: Axis[]; axis?: Axis } | undefined;
  const start = (event: TouchEvent): void => {
    // The first finger decides.
    if (event.touches.length > 1) return;
    const path = event.composedPath();
    // A slider moves by the event's default action.
    const isOnField = (path[0] as Element).localName === 'input';
    swipe = isOnField ? undefined : { from: event.touches[0], allowed: panAxesOf(path) };
  };
  const move = (event: TouchEvent): void => {
    if (!swipe || !event.cancelable) return;
    const { from, allowed } = swipe;
    const [{ clientX, clientY }] = event.touches;
    const [across, down] = [Math.abs(clientX - from.clientX), Math.abs(clientY - from.clientY)];
    if (Math.hypot(across, down) > SLOP) swipe.axis ??= across > down ? 'x' : 'y';
    const isOffAxis = event.touches.length === 1 && swipe.axis && !allowed.includes(swipe.axis);
    if (allowed.length === 0 || isOffAxis) event.preventDefault();
  };
  target.addEventListener('touchstart', start, { capture: true, passive: true });
  target.addEventListener('touchmove', move, { capture: true, passive: false });
}

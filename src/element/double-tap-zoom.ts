/** In CSS pixels: a finger that ends further from where it landed has dragged. */
const TAP_SLOP = 12;
/** These need the browser's own tap, to take the focus, open a picker or select a word. */
const FIELD = 'select, textarea, input:not([type=checkbox], [type=radio])';

/**
 * iOS zooms on a double tap under any `touch-action` but `none`, which would also stop scrolling and pinching.
 * Cancelling the second tap's `touchend` stops the zoom and the click, so this sends the click itself.
 * `secondPress` gives the latest press if that is the second of a double tap.
 */
export function stopDoubleTapZoom(
  target: GlobalEventHandlers,
  secondPress: () => MouseEvent | undefined,
): void {
  // Only WebKit has it. Other engines obey `touch-action`.
  if (!('standalone' in navigator)) return;
  const ended = (event: TouchEvent): void => {
    const press = secondPress();
    if (!press || !event.cancelable || event.defaultPrevented) return;
    const { clientX, clientY } = event.changedTouches[0];
    const hit = event.composedPath()[0] as Element;
    if (Math.hypot(clientX - press.clientX, clientY - press.clientY) > TAP_SLOP || hit.closest(FIELD)) return;
    event.preventDefault();
    const click = { bubbles: true, cancelable: true, composed: true, detail: 2, clientX, clientY };
    if (!hit.closest(':disabled')) hit.dispatchEvent(new MouseEvent('click', click));
  };
  target.addEventListener('touchend', ended, { capture: true, passive: false });
}

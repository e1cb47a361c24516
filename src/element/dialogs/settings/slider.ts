/** In CSS pixels: a finger that goes this far sideways is moving the slider. */
const SLIDE_SLOP = 8;

/**
 * For a range input's `pointerdown`. A browser moves the slider as soon as a finger lands, even one that goes on to
 * scroll. This holds the change back until the finger slides sideways or lifts, and drops it if the browser scrolls.
 */
export function ignoreScrolling(down: PointerEvent): void {
  if (down.pointerType === 'mouse') return;
  const slider = down.currentTarget as HTMLInputElement;
  const before = slider.value;
  let touched = before;
  const holding = new AbortController();
  const options = { capture: true, signal: holding.signal };

  function hold(event: Event): void {
    event.stopImmediatePropagation();
    touched = slider.value;
    slider.value = before;
  }

  function accept(): void {
    holding.abort();
    if (touched === before) return;
    slider.value = touched;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  }

  const slides = ({ clientX, clientY }: PointerEvent): boolean =>
    Math.abs(clientX - down.clientX) > Math.max(SLIDE_SLOP, Math.abs(clientY - down.clientY));

  slider.addEventListener('input', hold, options);
  slider.addEventListener('pointermove', (event) => slides(event) && accept(), options);
  slider.addEventListener(
    'pointerup',
    (event) => Math.abs(event.clientY - down.clientY) <= SLIDE_SLOP && accept(),
    options,
  );
  // Touch events go on after the scroll has cancelled the pointer.
  for (const type of ['touchend', 'touchcancel'])
    slider.addEventListener(type, () => holding.abort(), options);
}

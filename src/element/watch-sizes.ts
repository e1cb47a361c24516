import { windowOf } from './host.ts';

/**
 * Calls `changed` before the paint that follows a change in the size of any of `elements`. Returns a function that stops it.
 *
 * A size that changes during a ResizeObserver's callback raises an error on the page. Drawing can cause that: it may
 * render the HUD, and in WebKit a measurement lays out elements that were waiting for a stylesheet. So nothing is
 * observed from the call until the next frame.
 */
export function watchSizes(elements: Element[], changed: () => void): () => void {
  const view = windowOf(elements[0]);
  const sizes = new Map<Element, string>();
  let request = 0;
  const observe = (): void => elements.forEach((element) => observer.observe(element));
  const observer = new view.ResizeObserver((entries) => {
    let isNew = false;
    for (const { target, contentRect } of entries) {
      const size = `${contentRect.width}×${contentRect.height}`;
      isNew ||= size !== sizes.get(target);
      sizes.set(target, size);
    }
    if (!isNew) return;
    observer.disconnect();
    request = view.requestAnimationFrame(observe);
    changed();
  });
  observe();
  return () => {
    observer.disconnect();
    view.cancelAnimationFrame(request);
  };
}

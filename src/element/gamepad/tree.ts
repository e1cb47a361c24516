// The page as it is rendered: through slots and shadow roots.

const CONTROL = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';

function childrenOf(element: Element): Element[] {
  const slotted = element.matches('slot') ? (element as HTMLSlotElement).assignedElements() : [];
  return slotted.length > 0 ? slotted : [...(element.shadowRoot ?? element).children];
}

/** The element, and then all that it lies in. */
export function lineOf(element: Element | null | undefined): Element[] {
  if (!element) return [];
  const parent =
    element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return [element, ...lineOf(parent)];
}

export function focusedIn(root: DocumentOrShadowRoot): HTMLElement | null {
  const element = root.activeElement as HTMLElement | null;
  return (element?.shadowRoot && focusedIn(element.shadowRoot)) ?? element;
}

export const isUsable = (element: Element): boolean =>
  element.isConnected &&
  !element.matches(':disabled') &&
  element.checkVisibility({ visibilityProperty: true }) &&
  !lineOf(element).some((part) => part.hasAttribute('inert'));

/** All that can take the focus under `root`. */
export const controlsIn = (root: Element): HTMLElement[] =>
  childrenOf(root).flatMap((child) => [
    ...(child.matches(CONTROL) && isUsable(child) ? [child as HTMLElement] : []),
    ...controlsIn(child),
  ]);

/** The modal dialog or the popover that holds the focus. */
export const modalOf = (document: Document): HTMLElement | undefined =>
  lineOf(focusedIn(document)).find((part): part is HTMLElement =>
    part.matches('dialog:modal, :popover-open'),
  );

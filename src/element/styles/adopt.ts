import type { CSSResult } from 'lit';

const added = new WeakMap<ShadowRoot, Set<CSSResult>>();

/**
 * Adds to a shadow root's styles. A style sheet belongs to one document, and is dropped when the element moves
 * to an iframe or another window. Calling this again then makes every sheet anew.
 */
export function addStyles(root: ShadowRoot, styles: CSSResult[] = []): void {
  const all = new Set([...(added.get(root) ?? []), ...styles]);
  added.set(root, all);
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  root.adoptedStyleSheets = [...all].map(({ styleSheet, cssText }) => {
    if (view === window) return styleSheet!;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(cssText);
    return sheet;
  });
}

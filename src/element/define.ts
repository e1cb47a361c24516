/** A page may load a game's script twice, from two URLs. The first one stands. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

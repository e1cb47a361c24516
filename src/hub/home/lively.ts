const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** Animates the home screen inside it, unless the player asks for reduced motion. */
export class HubLively extends HTMLElement {
  #running?: AbortController;

  connectedCallback(): void {
    stillness.addEventListener('change', this.#restart);
    this.#restart();
  }

  disconnectedCallback(): void {
    stillness.removeEventListener('change', this.#restart);
    this.#running?.abort();
  }

  readonly #restart = (): void => {
    this.#running?.abort();
    if (stillness.matches) return;
    const { signal } = (this.#running = new AbortController());
    import('./animations.ts').then(
      ({ animateHome }) => signal.aborted || animateHome(this, signal),
      // The screen is complete without them.
      () => {},
    );
  };
}

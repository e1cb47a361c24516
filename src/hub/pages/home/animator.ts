const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Animates the home screen inside it, unless the player asks for reduced motion. */
export class HomeAnimator extends HTMLElement {
  #running?: AbortController;

  connectedCallback(): void {
    reducedMotion.addEventListener('change', this.#restart);
    this.#restart();
  }

  disconnectedCallback(): void {
    reducedMotion.removeEventListener('change', this.#restart);
    this.#running?.abort();
  }

  readonly #restart = (): void => {
    this.#running?.abort();
    if (reducedMotion.matches) return;
    const { signal } = (this.#running = new AbortController());
    import('./animations.ts').then(
      ({ animateHome }) => signal.aborted || animateHome(this, signal),
      // The screen is complete without them.
      () => {},
    );
  };
}

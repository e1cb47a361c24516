import type { ReactiveController } from 'lit';
import type { Theme } from '../../core/settings.ts';
import { inEnglish, type Translate } from '../../core/translate.ts';
import type { GameHost } from '../host.ts';
import { languageOf, translateInto } from '../language.ts';
import type { RunController } from '../run-controller.ts';

/** Follows the page's language, and the device's colour scheme and preference for reduced motion. */
export class AppearanceController implements ReactiveController {
  t: Translate = inEnglish;

  readonly #dark = matchMedia('(prefers-color-scheme: dark)');
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #touchOnly = matchMedia('(any-hover: none) and (pointer: coarse)');
  readonly #languageObserver = new MutationObserver(() => this.#changed());
  readonly #changed = (): void => {
    this.t = translateInto(languageOf(this.host));
    this.runs.notify();
  };

  constructor(
    private readonly host: GameHost,
    private readonly runs: RunController,
  ) {
    host.addController(this);
  }

  get theme(): Theme {
    const { theme } = this.runs.preferences.values;
    return theme === 'auto' ? (this.#dark.matches ? 'dark' : 'light') : (theme as Theme);
  }

  get reducedMotion(): boolean {
    return this.#reducedMotion.matches;
  }

  /** The device has a touch screen and no mouse, so it most likely has no keys either. */
  get touchOnly(): boolean {
    return this.#touchOnly.matches;
  }

  hostConnected(): void {
    for (const query of [this.#dark, this.#reducedMotion]) query.addEventListener('change', this.#changed);
    for (const root of [this.host.getRootNode(), this.host.ownerDocument])
      this.#languageObserver.observe(root, { subtree: true, attributeFilter: ['lang'] });
    this.#changed();
  }

  hostDisconnected(): void {
    for (const query of [this.#dark, this.#reducedMotion]) query.removeEventListener('change', this.#changed);
    this.#languageObserver.disconnect();
  }
}

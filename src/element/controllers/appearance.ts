import type { ReactiveController } from 'lit';
import type { Theme } from '../../core/settings.ts';
import { inEnglish, type Translate } from '../../core/translate.ts';
import type { GameHost } from '../host.ts';
import { languageOf, loadLanguage, translateInto, withPatience } from '../language.ts';
import type { RunController } from '../run-controller.ts';

/** Follows the page's language, and the device's colour scheme and preference for reduced motion. */
export class AppearanceController implements ReactiveController {
  t: Translate = inEnglish;
  /** Set while a language is on its way. Until it comes, `t` stays as it was. */
  loadingLanguage: Promise<unknown> | undefined;

  readonly #dark = matchMedia('(prefers-color-scheme: dark)');
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #touchOnly = matchMedia('(any-hover: none) and (pointer: coarse)');
  readonly #languageObserver = new MutationObserver(() => this.#followLanguage());
  readonly #changed = (): void => this.runs.notify();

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
    this.#followLanguage();
  }

  hostDisconnected(): void {
    for (const query of [this.#dark, this.#reducedMotion]) query.removeEventListener('change', this.#changed);
    this.#languageObserver.disconnect();
  }

  #followLanguage(): void {
    const language = languageOf(this.host);
    const apply = (): void => {
      if (language !== languageOf(this.host)) return;
      this.t = translateInto(language);
      this.runs.notify();
    };
    const loading = loadLanguage(language, this.runs.game.tag);
    this.loadingLanguage = loading && withPatience(loading.then(apply));
    if (!loading) apply();
  }
}

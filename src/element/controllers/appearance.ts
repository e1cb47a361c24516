import type { ReactiveController } from 'lit';
import { GameError } from '../../core/errors.ts';
import type { Theme } from '../../core/settings.ts';
import { inEnglish, type Translate } from '../../core/translate.ts';
import type { View } from '../../render/view.ts';
import { type GameHost, isPlain } from '../host.ts';
import { languageOf, loadLanguage, translateInto, withPatience } from '../language.ts';
import { elementErrors } from '../messages/element.ts';
import type { PlainTheme } from '../plain-theme/plain-theme.ts';
import type { RunController } from '../run-controller.ts';

/** Follows the page's language and colours, and the device's colour scheme and preference for reduced motion. */
export class AppearanceController implements ReactiveController {
  t: Translate = inEnglish;
  /** Set while a language is on its way. Until it comes, `t` stays as it was. */
  #loadingLanguage: Promise<unknown> | undefined;
  #loadingPlain: Promise<unknown> | undefined;
  #plain: PlainTheme | undefined;

  readonly #dark = matchMedia('(prefers-color-scheme: dark)');
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #touchOnly = matchMedia('(any-hover: none) and (pointer: coarse)');
  readonly #languageObserver = new MutationObserver(() => this.#followLanguage());
  readonly #changed = (): void => this.runs.notify();

  constructor(
    private readonly host: GameHost,
    private readonly runs: RunController,
    private readonly view: Pick<View<unknown, unknown>, 'loadPlainLooks'>,
  ) {
    host.addController(this);
  }

  /** Set if the language or the plain theme has had to be fetched. */
  get loading(): Promise<unknown> | undefined {
    this.followTheme();
    const loads = [this.#loadingLanguage, this.#loadingPlain].flatMap((load) => load ?? []);
    return loads.length > 0 ? Promise.all(loads) : undefined;
  }

  get plain(): PlainTheme | undefined {
    return isPlain(this.host) ? this.#plain : undefined;
  }

  get theme(): Theme {
    if (this.plain) return this.plain.base;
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

  followTheme(): void {
    if (isPlain(this.host)) this.#loadingPlain ??= this.#loadPlain();
  }

  async #loadPlain(): Promise<void> {
    const { host, runs, view } = this;
    try {
      const [{ PlainTheme }, looksOf] = await Promise.all([
        import('../plain-theme/plain-theme.ts'),
        view.loadPlainLooks?.(),
      ]);
      this.#plain = new PlainTheme(host, this.#changed, looksOf);
      runs.notify();
    } catch {
      this.#loadingPlain = undefined;
      runs.warn(new GameError('load-failed', elementErrors.partNotLoaded));
    }
  }

  #followLanguage(): void {
    const language = languageOf(this.host);
    const apply = (): void => {
      if (language !== languageOf(this.host)) return;
      this.t = translateInto(language);
      this.runs.notify();
    };
    const loading = loadLanguage(language, this.runs.game.tag);
    this.#loadingLanguage = loading && withPatience(loading.then(apply));
    if (!loading) apply();
  }
}

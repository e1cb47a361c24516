import type { Theme } from '../../../core/settings.ts';
import { loadGlyphs } from '../../../render/glyphs.ts';
import { Renderer } from '../../../render/renderer.ts';
import type { FrameState } from '../../../render/view.ts';
import { t } from '../../language.ts';
import type { Offer } from './shelves.ts';

const ignore = (): void => {};
const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** Each still compiles a shader, so they are drawn one to a frame. */
let stills: Promise<unknown> = Promise.resolve();

/** A look, drawn by the game's own code. It is a still, which holds no WebGL context, unless it has `data-live`. */
class LookPreview extends HTMLElement {
  declare offer: Offer;
  #renderer?: Renderer<unknown, never>;
  #frame?: FrameState;
  #request = 0;
  readonly #resizes = new ResizeObserver(() => this.#redraw());
  readonly #themes = new MutationObserver(() => this.#redraw());

  connectedCallback(): void {
    // Without its art or WebGL, the card still has its name and price.
    this.#open().catch(ignore);
  }

  disconnectedCallback(): void {
    this.#resizes.disconnect();
    this.#themes.disconnect();
    cancelAnimationFrame(this.#request);
    this.#renderer?.release();
  }

  async #open(): Promise<void> {
    const { shelf, value } = this.offer;
    const [art] = await Promise.all([shelf.loaders[value]?.(), loadGlyphs()]);
    if (!this.isConnected) return;
    const view = { ...shelf.sample, reset: ignore, react: ignore };
    this.#renderer = new Renderer(view, this, { lost: ignore, redraw: () => this.#redraw() });
    this.#frame = {
      time: 0,
      delta: 0,
      interpolation: 1,
      live: false,
      reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
      theme: 'light',
      t,
      settings: {},
      looks: { [shelf.key]: art?.look },
    };
    this.#resizes.observe(this);
    this.#themes.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  }

  #redraw(): void {
    cancelAnimationFrame(this.#request);
    if (this.hasAttribute('data-live')) this.#request = requestAnimationFrame((now) => this.#animate(now));
    else stills = stills.then(() => this.#drawStill()).catch(ignore);
  }

  #animate(now: number): void {
    const frame = this.#frame!;
    if (!frame.reducedMotion) frame.time = now / 1000;
    if (this.#draw() && !frame.reducedMotion) this.#redraw();
  }

  async #drawStill(): Promise<void> {
    if (!this.isConnected) return;
    await nextFrame();
    this.#draw();
    this.#renderer!.release();
  }

  #draw(): boolean {
    const box = { width: this.clientWidth, height: this.clientHeight };
    if (!box.width) return false;
    this.#frame!.theme = document.documentElement.dataset.theme as Theme;
    this.#renderer!.resize(box, { x: 0, y: 0, ...box });
    return this.#renderer!.draw(undefined, this.#frame!);
  }
}

customElements.define('hub-look-preview', LookPreview);

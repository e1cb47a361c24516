import type { Point } from '../../../core/maths.ts';
import { inEnglish } from '../../../core/translate.ts';
import { pixelOf } from '../../../element/host.ts';
import { watchSizes } from '../../../element/watch-sizes.ts';
import { Renderer } from '../../../render/renderer.ts';
import type { FrameState } from '../../../render/view.ts';
import type { EditorTools } from './tools.ts';
import { editorView } from './view.ts';

/** The editor's picture has no motion and no text. */
const STILL: FrameState = {
  time: 0,
  delta: 0,
  interpolation: 1,
  live: false,
  reducedMotion: true,
  theme: 'dark',
  t: inEnglish,
  settings: {},
};

/** Draws the level being edited, and holds a WebGL context only while it is visible. */
export class EditorCanvas {
  readonly #renderer: Renderer<EditorTools, never>;
  #visible = false;
  #request = 0;

  constructor(
    private readonly mount: HTMLElement,
    private readonly tools: () => EditorTools,
    private readonly fail: (error: unknown) => void,
  ) {
    this.#renderer = new Renderer(editorView(), mount, { lost() {}, redraw: () => this.refresh() });
    watchSizes([mount], () => this.#draw());
    new IntersectionObserver((entries) => {
      this.#visible = entries.at(-1)!.isIntersecting;
      if (this.#visible) this.#draw();
      else this.#renderer.release();
    }).observe(mount);
  }

  refresh(): void {
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(() => this.#draw());
  }

  toWorld(event: MouseEvent): Point {
    const { x, y } = pixelOf(event);
    return this.#renderer.toWorld(x, y);
  }

  #draw(): void {
    if (!this.#visible) return;
    const box = { x: 0, y: 0, width: this.mount.offsetWidth, height: this.mount.offsetHeight };
    try {
      this.#renderer.resize(box, box);
      this.#renderer.draw(this.tools(), STILL);
    } catch (error) {
      this.fail(error);
    }
  }
}

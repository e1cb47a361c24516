import { GameError } from '../core/errors.ts';
import type { GL } from './gl.ts';

/** Games from separate bundles share nothing but the document, so they tell each other through it. */
const CONTEXT_MADE = 'pocket-arcade-context';
/** Android allows a page 8 contexts, and drops the oldest without asking. */
const NEWER_CONTEXTS = 4;

interface SurfaceHooks {
  lost(): void;
  restored(): void;
  /** Enough newer contexts have come that this one should go if it can. */
  crowded(): void;
  /** The display's pixel ratio has changed. */
  rescaled(): void;
}

function createCanvas(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.part.add('canvas');
  return canvas;
}

/** A canvas and its WebGL2 context, from creation until it is given up. */
export class Surface {
  readonly canvas = createCanvas();
  readonly gl: GL;
  lost = false;
  readonly #hooks: SurfaceHooks;
  readonly #closing = new AbortController();

  /** With `preserveDrawingBuffer`, each frame starts as the last one ended. */
  constructor(preserveDrawingBuffer: boolean, hooks: SurfaceHooks) {
    // Shaders smooth their own edges, and each of these would cost fill rate.
    const gl = this.canvas.getContext('webgl2', {
      antialias: false,
      alpha: false,
      depth: false,
      preserveDrawingBuffer,
    });
    if (!gl) {
      throw new GameError('no-webgl', 'This game needs WebGL2, which this browser lacks or has turned off.');
    }
    this.gl = gl;
    this.#hooks = hooks;
    this.#watchContext();
    this.#watchCrowd();
    this.#watchRatio();
  }

  resize(width: number, height: number): void {
    // Even the same size would clear and reallocate the buffer.
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
  }

  /** A canvas that shows what was drawn earlier in this task, and needs no WebGL context. */
  still(): HTMLCanvasElement {
    const still = createCanvas();
    still.width = this.canvas.width;
    still.height = this.canvas.height;
    const renderer = still.getContext('bitmaprenderer')!;
    void createImageBitmap(this.canvas).then((picture) => renderer.transferFromImageBitmap(picture));
    return still;
  }

  close(): void {
    this.#closing.abort();
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  #watchContext(): void {
    this.#on(this.canvas, 'webglcontextlost', (event) => {
      // This asks the browser to restore it.
      event.preventDefault();
      this.lost = true;
      this.#hooks.lost();
    });
    this.#on(this.canvas, 'webglcontextrestored', () => {
      this.lost = false;
      this.#hooks.restored();
    });
  }

  #watchCrowd(): void {
    let newer = 0;
    document.dispatchEvent(new Event(CONTEXT_MADE));
    this.#on(document, CONTEXT_MADE, () => {
      if (++newer >= NEWER_CONTEXTS && !this.lost) this.#hooks.crowded();
    });
  }

  #watchRatio(): void {
    const changed = (): void => {
      this.#watchRatio();
      this.#hooks.rescaled();
    };
    this.#on(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), 'change', changed, true);
  }

  #on(target: EventTarget, type: string, listener: (event: Event) => void, once = false): void {
    target.addEventListener(type, listener, { once, signal: this.#closing.signal });
  }
}

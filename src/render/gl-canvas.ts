import { GameError } from '../core/errors.ts';
import type { Size } from './camera.ts';
import type { GL } from './gl.ts';
import { renderErrors } from './messages/errors.ts';

/** Fired on the document for each new context, since games from separate bundles share nothing else. */
const CONTEXT_MADE = 'pocket-arcade-context';
/** Android allows a page 8 contexts, and drops the oldest without asking. */
const NEWER_CONTEXTS = 4;

interface GLCanvasHooks {
  lost(): void;
  restored(): void;
  /** The page is near the browser's limit, so this context should be released if it is idle. */
  tooManyContexts(): void;
  pixelRatioChanged(): void;
}

function createCanvas(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.part.add('canvas');
  return canvas;
}

/** A canvas and its WebGL2 context, from creation until it is given up. */
export class GLCanvas {
  readonly canvas = createCanvas();
  readonly gl: GL;
  lost = false;
  readonly #hooks: GLCanvasHooks;
  readonly #closing = new AbortController();

  /** With `preserveDrawingBuffer`, each frame starts as the last one ended. */
  constructor(size: Size, preserveDrawingBuffer: boolean, hooks: GLCanvasHooks) {
    // Once there is a context, resizing waits for the GPU.
    this.resize(size);
    // Shaders smooth their own edges, and each of these would cost fill rate.
    const gl = this.canvas.getContext('webgl2', {
      antialias: false,
      alpha: false,
      depth: false,
      preserveDrawingBuffer,
    });
    if (!gl) throw new GameError('no-webgl', renderErrors.noWebGL);
    this.gl = gl;
    this.#hooks = hooks;
    this.#watchContext();
    this.#watchOtherContexts();
    this.#watchRatio();
  }

  resize({ width, height }: Size): void {
    // Even the same size would clear and reallocate the buffer.
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
  }

  /** A canvas that shows what was drawn earlier in this task, and needs no WebGL context. */
  copyPicture(): HTMLCanvasElement {
    const copy = createCanvas();
    copy.width = this.canvas.width;
    copy.height = this.canvas.height;
    const context = copy.getContext('bitmaprenderer')!;
    void createImageBitmap(this.canvas).then((picture) => context.transferFromImageBitmap(picture));
    return copy;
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

  #watchOtherContexts(): void {
    let newer = 0;
    document.dispatchEvent(new Event(CONTEXT_MADE));
    this.#on(document, CONTEXT_MADE, () => {
      if (++newer >= NEWER_CONTEXTS && !this.lost) this.#hooks.tooManyContexts();
    });
  }

  #watchRatio(): void {
    const changed = (): void => {
      this.#watchRatio();
      this.#hooks.pixelRatioChanged();
    };
    this.#on(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), 'change', changed, true);
  }

  #on(target: EventTarget, type: string, listener: (event: Event) => void, once = false): void {
    target.addEventListener(type, listener, { once, signal: this.#closing.signal });
  }
}

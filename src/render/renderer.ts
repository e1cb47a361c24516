import type { Point } from '../core/maths.ts';
import { type Backdrop, BackdropPass } from './backdrop.ts';
import { Batch } from './batch.ts';
import type { BloomPass } from './bloom.ts';
import { Camera, type Rect, type Size } from './camera.ts';
import type { ScissorBox } from './dirty-rect.ts';
import type { GL } from './gl.ts';
import { glyphSheet, loadGlyphs, useFontFamily } from './glyphs.ts';
import { DynamicResolution } from './dynamic-resolution.ts';
import { type Looks, materialsWith } from './looks.ts';
import { SpritePass } from './sprite-pass.ts';
import { GLCanvas } from './gl-canvas.ts';
import type { FrameState, View } from './view.ts';

interface RendererHooks {
  /** The browser took the context away. */
  lost(): void;
  /** The picture is out of date. */
  redraw(): void;
}

interface Passes {
  backdrop: BackdropPass;
  sprites: SpritePass;
  bloom?: BloomPass;
}

/** Shows a view in one canvas inside `mount`. It holds a WebGL context only while it needs one. */
export class Renderer<State, Event> {
  readonly camera = new Camera();
  #view: View<State, Event>;
  readonly #mount: HTMLElement;
  readonly #hooks: RendererHooks;
  readonly #batch = new Batch();
  readonly #resolution = new DynamicResolution();
  #box: Size = { width: 1, height: 1 };
  #field: Rect = { x: 0, y: 0, width: 1, height: 1 };
  #canvas: HTMLCanvasElement | undefined;
  #glCanvas: GLCanvas | undefined;
  #passes: Passes | undefined;
  // With the batch, these are the last frame, which `release` paints once more.
  #backdrop: Backdrop | undefined;
  #looks: Looks = {};
  #fontFamily: string | undefined;
  #time = 0;
  #live = false;
  /** False after a frame that threw, so that `release` does not throw in its turn. */
  #painted = false;

  constructor(view: View<State, Event>, mount: HTMLElement, hooks: RendererHooks) {
    this.#view = view;
    this.#mount = mount;
    this.#hooks = hooks;
  }

  /** The shaders belong to a view, so another one starts with a new context. */
  setView(view: View<State, Event>): void {
    if (view === this.#view) return;
    if (this.#passes) this.release();
    this.#view = view;
  }

  /** In CSS pixels. `field` is the part of the box that the world is fitted in. The next draw shows it. */
  resize(box: Size, field: Rect): void {
    this.#box = atLeastOnePixel(box);
    this.#field = { x: field.x, y: field.y, ...atLeastOnePixel(field) };
  }

  /** Does the slow part of a first frame ahead of it, and shows nothing. */
  prepare(withShaders: boolean): void {
    const { gl } = this.#glCanvas ?? this.#openCanvas();
    if (withShaders) this.#passesOf(gl);
  }

  /** Returns true while the view wants another frame. */
  draw(state: State, frame: FrameState): boolean {
    const view = this.#view;
    const field = this.#field;
    if (frame.live && this.#live && frame.delta) this.#resolution.record(frame.delta, devicePixelRatio);
    this.#live = frame.live;
    this.#painted = false;
    // A browser may never restore a context, and play cannot wait for it.
    if (frame.live && this.#glCanvas?.lost) this.release();
    const glCanvas = this.#glCanvas ?? this.#openCanvas();
    const isNewFont = !this.#canvas || frame.fontFamily !== this.#fontFamily;
    useFontFamily((this.#fontFamily = frame.fontFamily));
    if (isNewFont) void this.#awaitTypeface();
    if (glCanvas.canvas !== this.#canvas) this.#show(glCanvas.canvas);

    this.camera.fit(view.world(state, field.width / field.height), this.#box, field, view.panZoom);
    this.#batch.clear();
    const animating = view.draw(this.#batch, this.camera, frame, state);
    this.#backdrop = view.backdrop(frame);
    this.#looks = frame.looks ?? this.#looks;
    this.#time = frame.reducedMotion ? 0 : frame.time;
    this.#painted = this.#paint(glCanvas);
    return animating;
  }

  /** From CSS pixels in the box, as last drawn. */
  toWorld(x: number, y: number): Point {
    return this.camera.toWorld(x, y);
  }

  /** Gives the context up, and leaves a static copy of the last frame. */
  release(): void {
    const glCanvas = this.#glCanvas;
    if (!glCanvas) return;
    useFontFamily(this.#fontFamily);
    if (this.#painted && this.#paint(glCanvas)) this.#show(glCanvas.copyPicture());
    glCanvas.close();
    this.#glCanvas = this.#passes = undefined;
  }

  get #materials(): string | undefined {
    return materialsWith(this.#view.materials, this.#looks);
  }

  get #pixelSize(): Size {
    const ratio = this.#resolution.ratio(devicePixelRatio);
    return { width: Math.round(this.#box.width * ratio), height: Math.round(this.#box.height * ratio) };
  }

  #openCanvas(): GLCanvas {
    return (this.#glCanvas = new GLCanvas(this.#pixelSize, 'dirtyRect' in this.#view, {
      lost: () => {
        this.#passes = undefined;
        this.#hooks.lost();
      },
      restored: () => this.#hooks.redraw(),
      pixelRatioChanged: () => this.#hooks.redraw(),
      tooManyContexts: () => {
        if (!this.#live) this.release();
      },
    }));
  }

  async #awaitTypeface(): Promise<void> {
    const before = glyphSheet();
    await loadGlyphs();
    useFontFamily(this.#fontFamily);
    if (glyphSheet() !== before) this.#hooks.redraw();
  }

  #show(canvas: HTMLCanvasElement): void {
    if (this.#canvas) this.#canvas.replaceWith(canvas);
    else this.#mount.prepend(canvas);
    this.#canvas = canvas;
  }

  #passesOf(gl: GL): Passes {
    if (this.#passes) return this.#passes;
    const { atlas } = this.#view;
    const bloom = this.#view.bloom?.(gl);
    return (this.#passes = {
      bloom,
      backdrop: new BackdropPass(gl, bloom?.result.texture, atlas?.shaders.backdrop),
      sprites: new SpritePass(gl, this.#materials, atlas),
    });
  }

  #paint(glCanvas: GLCanvas): boolean {
    const { gl } = glCanvas;
    if (glCanvas.lost || gl.isContextLost() || !this.#backdrop) return false;
    glCanvas.resize(this.#pixelSize);
    const passes = this.#passesOf(gl);
    passes.sprites.useMaterials(this.#materials);
    // Ahead of any draw, or a first frame would wait for the GPU again at each program.
    passes.sprites.program.awaitLink();
    passes.backdrop.program.awaitLink();
    passes.bloom?.program.awaitLink();
    passes.backdrop.prepare(this.#backdrop, this.#box);
    passes.bloom?.draw(passes.sprites, this.#batch, this.camera, this.#time);
    const clip = (this.#view.panZoom?.zoom ?? 1) > 1 ? this.#fieldInPixels() : undefined;
    const others = [passes, this.#backdrop, this.#looks];
    const dirty = this.#view.dirtyRect?.find(gl, this.#batch, this.camera, clip, ...others);
    setScissor(gl, dirty);
    passes.backdrop.draw(this.#box, this.#time);
    setScissor(gl, dirty ?? clip);
    passes.sprites.draw(this.#batch, this.camera, this.#time);
    setScissor(gl);
    return true;
  }

  #fieldInPixels(): ScissorBox {
    const ratio = this.#resolution.ratio(devicePixelRatio);
    const { x, y, width, height } = this.#field;
    return [x * ratio, (this.#box.height - y - height) * ratio, width * ratio, height * ratio];
  }
}

function setScissor(gl: GL, area?: ScissorBox): void {
  if (!area) return gl.disable(gl.SCISSOR_TEST);
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(...area);
}

/** An element can have no size at all, and a camera cannot divide by that. */
const atLeastOnePixel = ({ width, height }: Size): Size => ({
  width: Math.max(1, width),
  height: Math.max(1, height),
});

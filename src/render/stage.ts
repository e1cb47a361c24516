import type { Point } from '../core/maths.ts';
import { type Backdrop, BackdropPass } from './backdrop.ts';
import { Batch } from './batch.ts';
import type { BloomPass } from './bloom.ts';
import { Camera, type Rect, type Size } from './camera.ts';
import type { Scissor } from './damage.ts';
import type { GL } from './gl.ts';
import { glyphSheet, loadGlyphs } from './glyphs.ts';
import { Governor } from './governor.ts';
import { SpritePass } from './sprite-pass.ts';
import { Surface } from './surface.ts';
import type { FrameState, View } from './view.ts';

interface StageHooks {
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
export class Stage<State, Event> {
  readonly camera = new Camera();
  readonly #view: View<State, Event>;
  readonly #mount: HTMLElement;
  readonly #hooks: StageHooks;
  readonly #batch = new Batch();
  readonly #governor = new Governor();
  #box: Size = { width: 1, height: 1 };
  #field: Rect = { x: 0, y: 0, width: 1, height: 1 };
  #canvas: HTMLCanvasElement | undefined;
  #surface: Surface | undefined;
  #passes: Passes | undefined;
  // With the batch, these are the last frame, which `release` paints once more.
  #backdrop: Backdrop | undefined;
  #time = 0;
  #live = false;
  /** False after a frame that threw, so that `release` does not throw in its turn. */
  #painted = false;

  constructor(view: View<State, Event>, mount: HTMLElement, hooks: StageHooks) {
    this.#view = view;
    this.#mount = mount;
    this.#hooks = hooks;
  }

  /** In CSS pixels. `field` is the part of the box that the world is fitted in. The next draw shows it. */
  resize(box: Size, field: Rect): void {
    this.#box = atLeastOnePixel(box);
    this.#field = { x: field.x, y: field.y, ...atLeastOnePixel(field) };
  }

  /** Does the slow part of a first frame ahead of it, and shows nothing. */
  prepare(): void {
    glyphSheet();
    this.#passesOf((this.#surface ?? this.#open()).gl);
  }

  /** Returns true while the view wants another frame. */
  draw(state: State, moment: FrameState): boolean {
    const view = this.#view;
    const field = this.#field;
    if (moment.live && this.#live && moment.delta) this.#governor.record(moment.delta, devicePixelRatio);
    this.#live = moment.live;
    this.#painted = false;
    // A browser may never restore a context, and play cannot wait for it.
    if (moment.live && this.#surface?.lost) this.release();
    const surface = this.#surface ?? this.#open();
    if (!this.#canvas) void this.#awaitTypeface();
    if (surface.canvas !== this.#canvas) this.#show(surface.canvas);

    // Labels are laid out with the widths of the sheet that will draw them.
    glyphSheet();
    this.camera.fit(view.world(state, field.width / field.height), this.#box, field, view.lens);
    this.#batch.clear();
    const animating = view.draw(this.#batch, this.camera, moment, state);
    this.#backdrop = view.backdrop(moment);
    this.#time = moment.reducedMotion ? 0 : moment.time;
    this.#painted = this.#paint(surface);
    return animating;
  }

  /** From CSS pixels in the box, as last drawn. */
  toWorld(x: number, y: number): Point {
    return this.camera.toWorld(x, y);
  }

  /** Gives the context up, and leaves a still of the last frame. */
  release(): void {
    const surface = this.#surface;
    if (!surface) return;
    if (this.#painted && this.#paint(surface)) this.#show(surface.still());
    surface.close();
    this.#surface = this.#passes = undefined;
  }

  #open(): Surface {
    return (this.#surface = new Surface('damage' in this.#view, {
      lost: () => {
        this.#passes = undefined;
        this.#hooks.lost();
      },
      restored: () => this.#hooks.redraw(),
      rescaled: () => this.#hooks.redraw(),
      crowded: () => {
        if (!this.#live) this.release();
      },
    }));
  }

  async #awaitTypeface(): Promise<void> {
    const first = glyphSheet();
    await loadGlyphs();
    if (glyphSheet() !== first) this.#hooks.redraw();
  }

  #show(canvas: HTMLCanvasElement): void {
    if (this.#canvas) this.#canvas.replaceWith(canvas);
    else this.#mount.prepend(canvas);
    this.#canvas = canvas;
  }

  #passesOf(gl: GL): Passes {
    if (this.#passes) return this.#passes;
    const { materials, atlas } = this.#view;
    const bloom = this.#view.bloom?.(gl);
    return (this.#passes = {
      bloom,
      backdrop: new BackdropPass(gl, bloom?.light, atlas?.shaders.backdrop),
      sprites: new SpritePass(gl, materials, atlas),
    });
  }

  #paint(surface: Surface): boolean {
    const { gl } = surface;
    if (surface.lost || gl.isContextLost() || !this.#backdrop) return false;
    const ratio = this.#governor.ratio(devicePixelRatio);
    surface.resize(Math.round(this.#box.width * ratio), Math.round(this.#box.height * ratio));
    const passes = this.#passesOf(gl);
    passes.bloom?.draw(passes.sprites, this.#batch, this.camera, this.#time);
    const clip = (this.#view.lens?.zoom ?? 1) > 1 ? this.#fieldInPixels(ratio) : undefined;
    const stale = this.#view.damage?.find(gl, this.#batch, this.camera, clip, passes, this.#backdrop);
    confine(gl, stale);
    passes.backdrop.draw(this.#backdrop, this.#box, this.#time);
    confine(gl, stale ?? clip);
    passes.sprites.draw(this.#batch, this.camera, this.#time);
    confine(gl);
    return true;
  }

  #fieldInPixels(ratio: number): Scissor {
    const { x, y, width, height } = this.#field;
    return [x, this.#box.height - y - height, width, height].map((length) => length * ratio);
  }
}

function confine(gl: GL, area?: Scissor): void {
  if (!area) return gl.disable(gl.SCISSOR_TEST);
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(area[0], area[1], area[2], area[3]);
}

/** An element can have no size at all, and a camera cannot divide by that. */
const atLeastOnePixel = ({ width, height }: Size): Size => ({
  width: Math.max(1, width),
  height: Math.max(1, height),
});

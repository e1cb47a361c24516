import type { Point } from '../core/maths.ts';
import { Stage } from '../render/stage.ts';
import type { FrameState, View } from '../render/view.ts';
import { Loop, type Pace } from './loop.ts';

export interface ScreenHooks {
  advance(ticks: number): void;
  drawn(): void;
  contextLost(): void;
  fail(error: unknown): void;
}

export interface Scene<State> extends Omit<FrameState, 'time' | 'delta' | 'between'> {
  state: State;
  pace: Pace;
  /** False for an idle or paused game, which is a still whatever its view would like. */
  animated: boolean;
}

/** Keeps the canvas in step with the game and with the box that CSS gives it. */
export class Screen<State, Event> {
  readonly loop: Loop;
  /** The view had more to show after its last frame. */
  animating = false;
  readonly #stage: Stage<State, Event>;
  readonly #moment = { time: 0, delta: 0, between: 1 } as FrameState & Scene<State>;
  #showing = false;
  /** The coming frame has its picture already. */
  #ahead = false;

  /** `surface` holds the canvas, and the world is fitted where the layout puts `field`. */
  constructor(
    view: View<State, Event>,
    private readonly surface: HTMLElement,
    private readonly field: HTMLElement,
    private readonly hooks: ScreenHooks,
  ) {
    this.loop = new Loop({
      advance: (ticks) => hooks.advance(ticks),
      draw: (delta, between) => {
        const ahead = this.#ahead;
        this.#ahead = false;
        return ahead || this.#draw(delta, between);
      },
    });
    this.#stage = new Stage(view, surface, { lost: () => hooks.contextLost(), redraw: () => this.refresh() });
    // Drawn at once, since the browser is about to paint the old picture stretched.
    const observer = new ResizeObserver(() => this.drawNow());
    observer.observe(surface);
    observer.observe(field);
  }

  /** Without a scene, nothing is drawn and no time passes. */
  show(scene: Scene<State> | undefined): void {
    Object.assign(this.#moment, scene);
    this.#showing = scene !== undefined;
    this.loop.setPace(scene?.pace ?? 'still');
    if (!scene) this.loop.cancelFrame();
  }

  /** Uses the wait for a save or a board. */
  prepare(): void {
    try {
      this.#stage.prepare();
    } catch {
      // The first draw meets the same fault, and reports it.
    }
  }

  /** Asks for a frame. */
  refresh(): void {
    if (this.#showing) this.loop.requestFrame();
  }

  /** Resolves once a new scene is drawn: at once, or in the next display frame if this one has had its picture. */
  async present(): Promise<void> {
    if (!this.#showing || this.loop.frameTime !== document.timeline.currentTime) return this.drawNow(true);
    await new Promise((resolve) => {
      requestAnimationFrame(resolve);
      // A tab that is hidden meanwhile gets no frame.
      setTimeout(resolve, 1000);
    });
  }

  /** `ahead` says that this is between frames, so that the coming one need not draw again. */
  drawNow(ahead = false): void {
    const { surface, field } = this;
    this.#ahead = ahead;
    // Offsets leave out the page's transforms, as a pointer event's do.
    this.#stage.resize(
      { width: surface.offsetWidth, height: surface.offsetHeight },
      { x: field.offsetLeft, y: field.offsetTop, width: field.offsetWidth, height: field.offsetHeight },
    );
    if (this.#draw(0, this.#moment.between) || this.#moment.pace === 'ticking') this.refresh();
  }

  toWorld({ offsetX, offsetY }: MouseEvent): Point {
    return this.#stage.toWorld(offsetX, offsetY);
  }

  release(): void {
    this.#stage.release();
  }

  #draw(delta: number, between: number): boolean {
    if (!this.#showing) return false;
    const moment = this.#moment;
    moment.time += delta;
    moment.delta = delta;
    moment.between = between;
    try {
      this.animating = this.#stage.draw(moment.state, moment) && moment.animated;
      this.hooks.drawn();
      return this.animating;
    } catch (error) {
      this.hooks.fail(error);
      return false;
    }
  }
}

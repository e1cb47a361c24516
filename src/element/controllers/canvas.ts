import type { ReactiveController } from 'lit';
import type { Point } from '../../core/maths.ts';
import type { Rect } from '../../render/camera.ts';
import { Renderer } from '../../render/renderer.ts';
import type { FrameState, View } from '../../render/view.ts';
import { type GameHost, partOf, windowOf } from '../host.ts';
import type { Presentations } from '../presentations.ts';
import type { RunController } from '../run-controller.ts';
import { watchSizes } from '../watch-sizes.ts';
import type { AppearanceController } from './appearance.ts';
import { GameLoop } from './game-loop.ts';
import type { LookController } from './looks.ts';
import type { VisibilityController } from './visibility.ts';

const TOP_SPEED = 16;

/** Runs the game loop, and keeps the canvas in step with the run and with the box that CSS gives it. */
export class CanvasController implements ReactiveController {
  readonly loop: GameLoop;
  /** The view had more to show after its last frame. */
  animating = false;
  #renderer: Renderer<unknown, unknown> | undefined;
  readonly #frame = { time: 0, delta: 0, interpolation: 1 } as FrameState;
  /** The coming display frame has its picture already. */
  #drawnAhead = false;
  #printing = false;
  #knowsView = false;
  #hudIsStale = false;
  #hudSeconds = 0;
  #field: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #direction: string | undefined;
  #stopWatchingSizes: (() => void) | undefined;

  constructor(
    private readonly host: GameHost,
    private readonly runs: RunController,
    private readonly presentations: Presentations,
    private readonly visibility: VisibilityController,
    private readonly appearance: AppearanceController,
    private readonly looks: LookController,
  ) {
    this.loop = new GameLoop({
      window: () => windowOf(host),
      advance: (ticks) => runs.advance(presentations.current.countdown?.spend(ticks) ?? ticks),
      draw: (delta, interpolation) => {
        const drawn = this.#drawnAhead;
        this.#drawnAhead = false;
        return drawn || this.#draw(delta, interpolation);
      },
    });
    runs.events.on('show', ({ run }) => {
      const { view } = presentations.current;
      this.#renderer?.setView(view);
      view.reset(run.state);
    });
    runs.events.on('gameEvent', (event, { run }) => presentations.current.view.react(event, run.state));
    runs.events.on('change', () => this.#follow());
    runs.events.on('status', (status) =>
      presentations.current.countdown?.reset(status === 'playing' && runs.current!.run.data.tick > 0),
    );
    runs.events.on('update', () => presentations.current.staticHud || this.refresh());
    runs.events.on('tick', ({ seconds }) => {
      if (seconds !== this.#hudSeconds && !presentations.current.staticHud) host.requestUpdate();
      this.#hudSeconds = seconds;
    });
    host.addController(this);
  }

  hostUpdated(): void {
    const { host, runs } = this;
    const before = this.#direction;
    this.#direction = this.appearance.t.direction;
    // Mirroring can move the field without resizing it.
    if (this.#renderer) return before === this.#direction ? undefined : this.#drawNow();
    const surface = partOf(host, '.surface');
    this.#renderer = new Renderer(this.presentations.current.view, surface, {
      lost: () => runs.pause(),
      redraw: () => this.#requestFrame(),
    });
    this.hostConnected();
  }

  hostConnected(): void {
    if (!this.#renderer) return;
    this.#stopWatchingSizes?.();
    const parts = ['.surface', '[part=field]'].map((part) => partOf(this.host, part));
    // Drawn at once, since the browser is about to paint the old picture stretched.
    this.#stopWatchingSizes = watchSizes(parts, () => this.#drawNow());
  }

  /** Draws a frame and renders the HUD. In play the HUD waits for the frame, or each pointer event would force a layout. */
  refresh(): void {
    this.#requestFrame();
    this.#hudIsStale = this.#showing && this.runs.live;
    if (!this.#hudIsStale) this.host.requestUpdate();
  }

  /** Resolves once a new run is drawn, if it is in sight. */
  async drawn(): Promise<void> {
    await this.host.updateComplete;
    await this.visibility.known;
    this.runs.notify();
    await this.host.updateComplete;
    const hasDrawnThisFrame =
      this.#showing && this.loop.frameTime === this.host.ownerDocument.timeline.currentTime;
    if (!hasDrawnThisFrame) return this.#drawNow(true);
    await new Promise((resolve) => {
      windowOf(this.host).requestAnimationFrame(resolve);
      // A tab that is hidden meanwhile gets no frame.
      setTimeout(resolve, 1000);
    });
  }

  /** Draws even what is out of sight, and leaves a static copy: a WebGL frame that was never shown prints black. */
  drawForPrint(): void {
    if (!this.#renderer) return;
    this.#printing = true;
    this.#drawNow();
    this.#printing = false;
    this.#renderer.release();
  }

  toWorld({ x, y }: Point): Point {
    return this.#renderer!.toWorld(x, y);
  }

  isInField(pixel: Point): boolean {
    const { x, y, width, height } = this.#field;
    return pixel.x >= x && pixel.x <= x + width && pixel.y >= y && pixel.y <= y + height;
  }

  get #showing(): boolean {
    const isSeen = this.visibility.inSight || this.#printing;
    return Boolean(this.#renderer && this.runs.current && isSeen && !this.runs.failure);
  }

  get #ticking(): boolean {
    return this.runs.live && Boolean(this.runs.current!.run.rules.tick ?? this.runs.current!.playback);
  }

  #follow(): void {
    const { runs, loop, visibility } = this;
    const { current, live } = runs;
    const { reducedMotion, theme, t, plain } = this.appearance;
    Object.assign(this.#frame, { live, reducedMotion, theme, t, settings: runs.preferences.values });
    this.#frame.looks = plain?.looks ?? this.looks.current;
    this.#frame.fontFamily = plain?.fontFamily;
    loop.setPace(!this.#showing || !live ? 'still' : this.#ticking ? 'ticking' : 'clock');
    loop.speed = Math.min(Math.abs((current?.playback && this.host.speed) || 1), TOP_SPEED);
    if (this.#showing) loop.requestFrame();
    else loop.cancelFrame();
    if (visibility.dormant) this.#renderer?.release();
    if (visibility.inSight && !current && runs.state === 'loading') this.#prepare();
  }

  /** The first run will be shown by this view. */
  expect(view: View<unknown, unknown>): void {
    if (this.runs.current) return;
    this.#renderer?.setView(view);
    this.#knowsView = true;
    this.#follow();
  }

  /** Opens the context during the wait for a save or a board, and compiles the shaders once it is known whose. */
  #prepare(): void {
    try {
      this.#renderer?.prepare(this.#knowsView || !this.runs.game.expansionOf);
    } catch {
      // The first draw meets the same fault, and reports it.
    }
  }

  #requestFrame(): void {
    if (this.#showing) this.loop.requestFrame();
  }

  /** `ahead` says that this is between display frames, so that the coming one need not draw again. */
  #drawNow(ahead = false): void {
    const surface = partOf(this.host, '.surface');
    const field = partOf(this.host, '[part=field]');
    this.#drawnAhead = ahead;
    // Offsets leave out the page's transforms, as a pointer event's do.
    this.#field = {
      x: field.offsetLeft + field.parentElement!.offsetLeft,
      y: field.offsetTop,
      width: field.offsetWidth,
      height: field.offsetHeight,
    };
    this.#renderer!.resize({ width: surface.offsetWidth, height: surface.offsetHeight }, this.#field);
    if (this.#draw(0, this.#frame.interpolation) || this.#ticking) this.#requestFrame();
  }

  #draw(delta: number, interpolation: number): boolean {
    if (!this.#showing) return false;
    const current = this.runs.current!;
    const frame = this.#frame;
    frame.time += delta;
    frame.delta = delta;
    frame.interpolation = interpolation;
    try {
      // An idle or paused game is a still, whatever its view would like.
      this.animating = this.#renderer!.draw(current.run.state, frame) && (frame.live || current.over);
    } catch (error) {
      this.runs.fail(error);
      return false;
    }
    if (this.#hudIsStale) this.host.requestUpdate();
    this.#hudIsStale = false;
    return this.animating;
  }
}

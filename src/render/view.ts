import type { Settings, Theme } from '../core/settings.ts';
import type { Translate } from '../core/translate.ts';
import type { Backdrop } from './backdrop.ts';
import type { Batch } from './batch.ts';
import type { Bloom } from './bloom.ts';
import type { Camera, PanZoom, Size } from './camera.ts';
import type { DirtyRectTracker } from './dirty-rect.ts';
import type { Looks, PlainLooks } from './looks.ts';
import type { Atlas } from './pixels/atlas.ts';

/** What a view needs to know about the frame being drawn. The element reuses one object. */
export interface FrameState {
  /** Seconds of animation so far. It stands still while no frames are drawn. */
  time: number;
  /** Seconds since the last frame; 0 when the same frame is drawn again. */
  delta: number;
  /** From 0 to 1: how far to draw things between their last tick and this one. */
  interpolation: number;
  /** In play or being watched, as against idle, paused or finished. */
  live: boolean;
  /** The player prefers reduced motion: no shake, flash or parallax. */
  reducedMotion: boolean;
  theme: Theme;
  /** Words all canvas text. See `cachedText` for text that is drawn on every frame. */
  t: Translate;
  settings: Settings;
  looks?: Looks;
  /** Of labels, if not the bundled typeface. */
  fontFamily?: string;
}

/** Draws a game. It holds no GPU object, so a lost context costs it nothing. */
export interface View<State, Event> {
  /**
   * GLSL that paints the game's own kinds of `batch.sprite`. It defines
   * `vec4 material(int kind, vec2 point, vec2 size, vec3 tint, vec3 params)`, which returns a
   * premultiplied colour; the tint's alpha is applied afterwards. `point` runs from `-size` to `size`,
   * in world units. It may use `pixel` (a device pixel in world units), `cover(distance)` (a smooth
   * edge: 1 inside, where the distance is negative), `time` (0 with reduced motion), `hash`, `noise` and `fbm`.
   */
  readonly materials?: string;
  /** In a game whose art can take a page's colours. */
  loadPlainLooks?(): Promise<PlainLooks>;
  /** Makes bright sprites shed light: `bloom(…)` from `bloom.ts`, which other games then leave out. */
  readonly bloom?: Bloom;
  /** The pixel art that `drawFrame` draws from. With it, the backdrop's texels are crisp squares too. */
  readonly atlas?: Atlas;
  /** While it is zoomed in, sprites are cut off at the edge of the field, to keep the HUD clear. */
  readonly panZoom?: PanZoom;
  /** With it, only what has changed is painted again. The key must be there from the start; its value can come later. */
  readonly dirtyRect?: DirtyRectTracker | undefined;
  /** The part of the world that must show, given the field's width over its height. */
  world(state: State, aspect: number): Size;
  /** The scenery. It is baked again whenever this returns another object. */
  backdrop(frame: FrameState): Backdrop;
  /** Another run has come: forget every animation. */
  reset(state: State): void;
  react(event: Event, state: State): void;
  /** Returns true while an animation wants another frame. A real-time game in play gets them anyway. */
  draw(batch: Batch, camera: Camera, frame: FrameState, state: State): boolean;
}

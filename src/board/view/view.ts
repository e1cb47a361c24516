import type { Batch } from '../../render/batch.ts';
import type { Camera, PanZoom, Rect, Size } from '../../render/camera.ts';
import type { DirtyRectTracker } from '../../render/dirty-rect.ts';
import type { PlainLooks } from '../../render/looks.ts';
import type { FrameState, View } from '../../render/view.ts';
import type { BoardEvent, BoardState } from '../rules/state.ts';
import type { Board, Painter } from '../types.ts';
import { drawConfetti } from './art/confetti.ts';
import { coveringRects } from './art/covering-rects.ts';
import { Highlights } from './art/highlights.ts';
import { boardLookOf, paletteOf } from './art/palette.ts';
import { drawPanel, panelMaterials } from './art/panel.ts';
import { SCENERY, type Scenery } from './art/scenery.ts';
import { worldOf } from './world.ts';
import type { Zoom } from './zoom.ts';

const WIN_SECONDS = 1.5;

/** Draws all that the logic games have in common, round what their painter draws. */
export class BoardView implements View<BoardState, BoardEvent> {
  readonly panZoom: PanZoom;
  /** Loads with the deferred parts, as the first frames are repainted whole anyway. */
  dirtyRect: DirtyRectTracker | undefined = undefined;
  readonly #highlights: Highlights;
  #rects: Rect[] = [];
  /** Runs from 0 to 1 after a win, and otherwise rests at 1. */
  #celebration = 1;

  constructor(
    private readonly board: Board,
    private readonly painter: Painter,
    private readonly zoom: Zoom,
  ) {
    this.panZoom = zoom.lens;
    this.#highlights = new Highlights(board);
  }

  get materials(): string {
    return panelMaterials(this.painter.materials);
  }

  world({ puzzle }: BoardState): Size {
    return worldOf(puzzle);
  }

  async loadPlainLooks(): Promise<PlainLooks> {
    return (await import('../looks/plain.ts')).plainLooks;
  }

  backdrop(frame: FrameState): Scenery {
    return boardLookOf(frame)?.scenery ?? (this.board.look?.scenery ?? SCENERY)[frame.theme];
  }

  reset(state: BoardState): void {
    this.painter.reset(state);
    this.#rects = coveringRects(state.puzzle, (cell) => this.painter.covers?.(cell) ?? true);
    this.#celebration = 1;
  }

  react(event: BoardEvent, state: BoardState): void {
    if (event.type === 'next') return this.reset(state);
    if (event.type === 'solved') this.#celebration = 0;
    this.painter.react(event, state);
  }

  draw(batch: Batch, camera: Camera, frame: FrameState, state: BoardState): boolean {
    const { reducedMotion, delta } = frame;
    const palette = paletteOf(frame);
    const pixel = 1 / camera.scale;
    this.#celebration = reducedMotion ? 1 : Math.min(1, this.#celebration + delta / WIN_SECONDS);
    const celebrating = this.#celebration < 1;
    const hinting = this.#highlights.advance(frame);

    const style = { palette, scenery: palette.panel ?? this.backdrop(frame), pixel };
    if (!this.painter.drawPanel?.(batch, this.#rects, style)) drawPanel(batch, this.#rects, style);
    this.#highlights.drawUnder(batch, palette);
    const painting = this.painter.draw(batch, camera, frame, state);
    this.#highlights.drawOver(batch, palette, pixel);
    this.board.aids?.art?.drawBadges();
    if (celebrating) drawConfetti(batch, camera, palette, this.#celebration);
    return this.zoom.glide(reducedMotion ? Infinity : delta) || painting || hinting || celebrating;
  }
}

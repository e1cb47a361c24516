import { mdiCursorMove, mdiEye, mdiMagnifyPlus } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Point } from '../../core/maths.ts';
import type { Translate } from '../../core/translate.ts';
import { nameCell } from '../../logic/messages/cells.ts';
import { boardMessages } from '../messages/play.ts';
import { studioMessages as m } from '../messages/studio.ts';
import { boardPicture, cellsPath } from './art.ts';
import { toggleButton } from './buttons.ts';
import type { Pen } from './pen.ts';
import type { Workspace } from './workspace.ts';

/** In CSS pixels. */
const ZOOMED_CELL = 44;
/** A board with more cells than this on a side can be zoomed. */
const LONGEST_UNZOOMED = 8;

/** Shows the board, and gives its pointer to the pen. */
export class Surface {
  #showsSolution = true;
  #isZoomed = false;
  #pans = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly pen: Pen,
    private readonly changed: () => void,
  ) {}

  stopPanning(): void {
    this.#pans = false;
  }

  render(t: Translate): TemplateResult {
    const { sketch } = this.workspace;
    const canZoom = Math.max(sketch.width, sketch.height) > LONGEST_UNZOOMED;
    const isZoomed = canZoom && this.#isZoomed;
    const pans = isZoomed && this.#pans;
    return html`<div
        class="drawing ${isZoomed ? 'zoomed' : ''} ${pans ? 'pans' : 'playing'}"
        role="application"
        dir="ltr"
        tabindex="0"
        aria-label=${t(m.surface)}
        @pointerdown=${pans ? nothing : this.#follow}
        @pointermove=${this.#follow}
        @pointerup=${this.#follow}
        @pointercancel=${this.#follow}
      >
        ${this.#picture()}
      </div>
      <p class="announcement" aria-live="polite">${this.#describeCursor(t)}</p>
      <div class="views">
        ${isZoomed ? toggleButton(t(m.pan), mdiCursorMove, pans, () => (this.#pans = !pans)) : nothing}
        ${canZoom ? toggleButton(t(m.zoom), mdiMagnifyPlus, isZoomed, () => (this.#isZoomed = !isZoomed)) : nothing}
        ${toggleButton(t(m.showSolution), mdiEye, this.#showsSolution, () => (this.#showsSolution = !this.#showsSolution))}
      </div>`;
  }

  readonly #follow = (event: PointerEvent): void => {
    const { pen } = this;
    const { type, isPrimary, button } = event;
    const box = event.currentTarget as HTMLElement;
    if (type !== 'pointerdown' && !(isPrimary && pen.preview)) return;
    // A second finger means a pinch or a palm, and no stroke.
    if (type === 'pointercancel' || !isPrimary || button > 0) pen.cancel();
    else if (type === 'pointerup') pen.release();
    else if (type === 'pointermove') pen.drag(worldPointOf(box, event));
    else if (event.target !== box) {
      box.setPointerCapture(event.pointerId);
      pen.press(worldPointOf(box, event));
    }
    this.changed();
  };

  #picture(): TemplateResult {
    const { game, sketch, checker } = this.workspace;
    const { preview, cursor } = this.pen;
    const { suggestion } = checker;
    if (!preview && typeof suggestion === 'object') {
      const suggested = game.sketchOf(suggestion.puzzle);
      const rings = cellsPath(suggested, suggestion.changes.flat(), 'changed');
      return boardPicture(suggested, [game.draw(suggested), rings], ZOOMED_CELL);
    }
    const shown = preview ?? sketch;
    const verdict = shown === sketch ? checker.verdict : undefined;
    const solved = this.#showsSolution && verdict && 'solution' in verdict ? verdict : undefined;
    const fault = verdict?.kind === 'none' ? verdict.cell : undefined;
    const content = [
      game.draw(shown, solved?.solution, solved?.kind === 'several' ? solved.other : undefined),
      cellsPath(shown, cursor === undefined ? [] : [cursor], 'cursor'),
      cellsPath(shown, fault === undefined ? [] : [fault], 'fault'),
    ];
    return boardPicture(shown, content, ZOOMED_CELL);
  }

  #describeCursor(t: Translate): string {
    const { game, sketch } = this.workspace;
    const { cursor } = this.pen;
    if (cursor === undefined) return '';
    const contents = game.describe(sketch, cursor);
    const cell = nameCell(sketch, cursor);
    return t(
      boardMessages.cursorAt({ cell, contents: contents.length > 0 ? contents : boardMessages.empty }),
    );
  }
}

function worldPointOf(box: HTMLElement, { clientX, clientY }: PointerEvent): Point {
  const toWorld = box.querySelector('svg')!.getScreenCTM()!.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toWorld);
  return { x, y };
}

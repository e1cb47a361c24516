import type { Message } from '../../../core/catalogue.ts';
import { distance, type Point } from '../../../core/maths.ts';
import type { FrontierLevel } from '../frontier/level/types.ts';
import { type Box, BUILD_FROM, CELL, WORLD } from '../level/types.ts';
import { withCliffLowered } from '../level/walled-in.ts';
import { statusMessages as m } from '../messages/editor.ts';
import type { Draft } from './draft.ts';
import {
  boxOf,
  centreOf,
  type LevelPiece,
  move,
  pieceAt,
  type PieceList,
  piecesOf,
  type Selection,
  stretch,
} from './pieces.ts';
import { shapeGround } from './terrain.ts';

export type Tool = PieceList | 'ground';
type Gesture = (level: FrontierLevel, at: Point) => void;

/** A press that strays no further is a tap. */
const TAP_RADIUS = 4;
/** The grip of the resize handle, which sits just off the corner. */
const HANDLE_RADIUS = 9;
const BUILD_AREA = { x: BUILD_FROM - CELL, width: WORLD - BUILD_FROM + 2 * CELL };

export const handleOf = ({ x, y, width, height }: Box): Point => ({
  x: Math.min(x + width + 3, WORLD - 3),
  y: Math.min(y + height + 3, WORLD - 3),
});

/** Turns presses and drags, in world units, into changes of a draft. It has no DOM. */
export class EditorTools {
  tool: Tool = 'blocks';
  selection: Selection | undefined;
  /** What the next press does to the selection: the route for those who cannot drag. */
  pending: 'move' | 'resize' | undefined;
  /** Where the keyboard points, while it is in use. */
  cursor: Point | undefined;
  /** Why the last change was refused, or what was done unasked. */
  notice: Message | undefined;
  /** What each tool places. */
  readonly brushes = {
    blocks: { material: 'stone', form: 'solid', width: 16, height: 16 },
    walls: { material: 'stone', width: 48, height: 40 },
    barrels: { kind: 'tnt' },
    enemies: { armoured: false, weapon: 'slingshot', behaviour: 'peek' },
    powerUps: { kind: 'explosive' },
    hazards: { kind: 'spikes', width: 32 },
    machines: { kind: 'fan' },
    bosses: { kind: 'juggernaut' },
    ground: { brush: 'slope' },
  };
  #gesture: Gesture | undefined;
  /** Where the press began, until it becomes a drag. */
  #tapAt: Point | undefined;

  constructor(readonly draft: Draft) {}

  get piece(): LevelPiece | undefined {
    return this.#pieceIn(this.draft.level);
  }

  get box(): Box | undefined {
    return this.piece && boxOf(this.selection!.list, this.piece);
  }

  choose(tool: Tool): void {
    this.deselect();
    this.tool = tool;
  }

  deselect(): void {
    this.#gesture = this.selection = this.pending = undefined;
    this.notice = undefined;
    this.draft.revert();
  }

  press(at: Point): void {
    this.notice = undefined;
    this.#tapAt = at;
    this.#gesture = this.#gestureAt(at);
    this.pending = undefined;
  }

  /** Begins to carry a new piece in from the palette. */
  carry(tool: PieceList): void {
    this.choose(tool);
    this.#tapAt = undefined;
    this.#gesture = this.#adding(tool, (level, at) => move(level, tool, this.#pieceIn(level)!, at));
  }

  drag(at: Point): void {
    if (this.#tapAt && distance(at, this.#tapAt) < TAP_RADIUS) return;
    this.#tapAt = undefined;
    this.#preview(this.#gesture, at);
  }

  release(undoGroup?: unknown): void {
    this.#gesture = undefined;
    const fault = this.draft.commit(undoGroup);
    if (!fault) return;
    this.deselect();
    this.notice = m.overLimit({ cause: fault });
  }

  change(edit: (level: FrontierLevel) => void, undoGroup?: unknown): void {
    this.draft.preview(edit);
    this.release(undoGroup);
  }

  /** A typed level may wall the player in. Fixing that is a change like any other, so it can be undone. */
  lowerCliff(): void {
    const lowered = withCliffLowered(this.draft.level);
    if (lowered === this.draft.level) return;
    this.change((level) => (level.ground = lowered.ground));
    this.notice = m.cliffLowered;
  }

  /** Sets a trait of the selection, if any, and of all that its tool places from now on. */
  setTrait(trait: object): void {
    Object.assign(this.brushes[this.selection?.list ?? this.tool], trait);
    const { selection, box } = this;
    if (!selection || !box) return;
    this.change((level) => {
      const piece = Object.assign(this.#pieceIn(level)!, trait);
      // Another kind of machine or boss has another size, and may stand where the last one flew.
      if (selection.list === 'machines' || selection.list === 'bosses')
        move(level, selection.list, piece, centreOf(box));
    });
  }

  remove(): void {
    const { selection } = this;
    if (selection) this.change((level) => level[selection.list].splice(selection.index, 1));
    this.deselect();
  }

  step(by: number): void {
    this.deselect();
    this.draft.step(by);
  }

  /** Does at once what dragging the selection, or its handle, to a point would do. */
  apply(action: 'move' | 'resize', to: Point): void {
    this.change((level) => this.#reshaping(action)(level, to));
  }

  #pieceIn(level: FrontierLevel): LevelPiece | undefined {
    return this.selection && piecesOf(level, this.selection.list)[this.selection.index];
  }

  #preview(gesture: Gesture | undefined, at: Point): Gesture | undefined {
    if (gesture) this.draft.preview((level) => gesture(level, at));
    return gesture;
  }

  #gestureAt(start: Point): Gesture | undefined {
    const { tool, box, pending } = this;
    if (box && pending) return this.#preview(this.#reshaping(pending), start);
    if (box && this.piece?.width && distance(start, handleOf(box)) < HANDLE_RADIUS)
      return this.#reshaping('resize', start, {
        x: box.x + box.width - CELL / 2,
        y: box.y + box.height - CELL / 2,
      });
    if (tool === 'ground') {
      const stroke: Point[] = [];
      const ledge = this.brushes.ground.brush === 'ledge';
      return this.#preview((level, at) => stroke.push(at) && shapeGround(level, stroke, ledge), start);
    }
    this.selection = pieceAt(this.draft.level, tool, start);
    if (this.box) return this.#reshaping('move', start, centreOf(this.box));
    if (start.x < BUILD_AREA.x || start.x > BUILD_AREA.x + BUILD_AREA.width || start.y < 0 || start.y > WORLD)
      return undefined;
    const place: Gesture = (level, at) => {
      const piece = this.#pieceIn(level)!;
      move(level, tool, piece, piece.width ? start : at);
      if (piece.width && !this.#tapAt) stretch(tool, piece, start, at);
    };
    return this.#preview(this.#adding(tool, place), start);
  }

  #adding(list: PieceList, place: Gesture): Gesture {
    return (level, at) => {
      this.selection = { list, index: piecesOf(level, list).push({ ...at, ...this.brushes[list] }) - 1 };
      place(level, at);
    };
  }

  /** The pointer took hold at `grip`, and `held` keeps its distance from it. */
  #reshaping(action: 'move' | 'resize', grip: Point = { x: 0, y: 0 }, held = grip): Gesture {
    const { list } = this.selection!;
    return (level, at) => {
      const piece = this.#pieceIn(level)!;
      const to = { x: at.x + held.x - grip.x, y: at.y + held.y - grip.y };
      if (action === 'move') move(level, list, piece, to);
      else if (piece.width) stretch(list, piece, { ...piece }, to);
    };
  }
}

import { distance, mix, type Point } from '../../../core/maths.ts';
import type { Controls, Pointer } from '../../../element/presentation.ts';
import type { ChainContext, ChainSelection } from './chain-selection.ts';
import { pressKey } from './keys.ts';
import type { Layout } from '../view/layout.ts';
import { AREA, type Bubble } from '../rules/state.ts';

/** The line snaps to a bubble whose centre is this near. */
const SNAP = 50;
/** A press may land a little wide, since a finger hides its target. */
const PRESS_REACH = 72;
/** A press that strays no further is a tap. */
const TAP_SLOP = 30;
/** A finger may overshoot a bubble by the wall this far before the drag is cancelled. */
const MARGIN = 30;
/** Backing up takes better aim than linking, so that brushing past a bubble undoes nothing. */
const BACK_UP_REACH = 30;
const SWEEP_STEP = 8;

interface Gesture {
  id: number;
  start: Point;
  latest: Point;
  /** The bubble that the press added to the chain, if it added one. */
  added?: Bubble;
  dragged: boolean;
  /** The second tap of a double tap, which does nothing unless it becomes a drag. */
  isSecondTap: boolean;
}

const isOutside = ({ x, y }: Point): boolean =>
  x < -MARGIN || y < -MARGIN || x > AREA.width + MARGIN || y > AREA.height + MARGIN;

/** Drags and taps, by finger, pen or mouse. Only the first pointer down counts. */
export class NexusControls implements Controls {
  #gesture: Gesture | undefined;
  #lastPress: Point | undefined;

  constructor(
    private readonly context: ChainContext,
    private readonly selection: ChainSelection,
    private readonly layout: Layout,
  ) {}

  press(pointer: Pointer): void {
    if (this.#gesture) return;
    const { selection } = this;
    const start = this.layout.orient(pointer);
    const bubble = this.#bubbleAt(start, PRESS_REACH);
    const isSameSpot = pointer.repeat && distance(start, this.#lastPress ?? start) <= SNAP;
    // Tapping the last bubble of a chain again is how taps merge, however quickly it is done.
    const isSecondTap = isSameSpot && selection.chain.length < 2;
    this.#lastPress = start;
    selection.focus = undefined;
    if (!bubble) return isSameSpot ? undefined : selection.cancel();
    this.#gesture = { id: pointer.id, start, latest: start, dragged: false, isSecondTap };
    if (!isSecondTap) this.#gesture.added = this.#addToChain(bubble);
  }

  drag(pointer: Pointer): void {
    const gesture = this.#gesture;
    if (gesture?.id !== pointer.id) return;
    const point = this.layout.orient(pointer);
    if (isOutside(point)) return this.cancel();
    if (!gesture.dragged && distance(point, gesture.start) > TAP_SLOP) {
      gesture.dragged = true;
      if (gesture.isSecondTap) this.#addToChain(this.#bubbleAt(gesture.start, PRESS_REACH));
    }
    if (!gesture.dragged || !this.selection.last) return;
    this.#sweep(gesture.latest, point);
    gesture.latest = this.selection.tip = point;
  }

  release(pointer: Pointer): void {
    this.drag(pointer);
    const gesture = this.#gesture;
    if (gesture?.id !== pointer.id) return;
    this.#gesture = undefined;
    if (gesture.dragged) return this.selection.merge();
    if (gesture.added) return this.selection.tapped?.();
    const bubble = this.#bubbleAt(gesture.start, PRESS_REACH);
    if (bubble && !gesture.isSecondTap) this.selection.pick(bubble);
  }

  hover(pointer: Pointer): void {
    this.selection.focus = this.#bubbleAt(this.layout.orient(pointer), SNAP);
  }

  keyDown(event: KeyboardEvent): boolean {
    return !this.#gesture && pressKey(event, this.context, this.selection, this.layout);
  }

  cancel(): void {
    this.#gesture = undefined;
    this.selection.focus = undefined;
    this.selection.cancel();
  }

  /** Starts a new chain if the bubble does not fit this one. Returns it if it was added. */
  #addToChain(bubble: Bubble | undefined): Bubble | undefined {
    const { selection } = this;
    if (!bubble || !selection.canBegin(bubble) || selection.chain.includes(bubble)) return undefined;
    if (!selection.accepts(bubble)) selection.clear();
    selection.link(bubble);
    return bubble;
  }

  /** Walks the whole stretch, since one event of a fast swipe can jump several bubbles. */
  #sweep(from: Point, to: Point): void {
    const { selection } = this;
    const steps = Math.ceil(distance(from, to) / SWEEP_STEP);
    for (let step = 1; step <= steps; step++) {
      const point = { x: mix(from.x, to.x, step / steps), y: mix(from.y, to.y, step / steps) };
      const bubble = this.#bubbleAt(point, SNAP);
      if (bubble && selection.accepts(bubble)) selection.link(bubble);
    }
    const previous = selection.chain.at(-2);
    if (previous && distance(previous, to) <= BACK_UP_REACH) selection.backUpTo(previous);
  }

  #bubbleAt(point: Point, reach: number): Bubble | undefined {
    const nearest = this.context.state.bubbles.reduce((a, b) =>
      distance(a, point) < distance(b, point) ? a : b,
    );
    return distance(nearest, point) <= reach ? nearest : undefined;
  }
}

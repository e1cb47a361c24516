import type { Point } from '../../core/maths.ts';
import { windowOf } from '../host.ts';
import { type Box, neighbourOf } from './neighbour.ts';
import { lineOf } from './tree.ts';

/** How far one step scrolls through text, as a share of what is in view. */
const SCROLL_STEP = 0.4;
/** The focus jumps no further out of view than this share, or text would pass unread. */
const LONGEST_JUMP = 0.8;

/** A switch or a slider stands for its whole row, and a card's link for the card. */
const faceOf = (control: Element): Element => control.closest('label, li.card') ?? control;
const boxOf = (control: Element): Box => faceOf(control).getBoundingClientRect();

/** What the control moves with: a part that scrolls, a bar that stays put, or the page. */
function layerOf(control: Element): Element {
  const isLayer = (part: Element): boolean => {
    const { overflowY, position } = windowOf(part).getComputedStyle(part);
    return (
      /fixed|sticky/.test(position) ||
      (/auto|scroll/.test(overflowY) && part.scrollHeight > part.clientHeight)
    );
  };
  return lineOf(control).slice(1).find(isLayer) ?? control.ownerDocument.documentElement;
}

/** How far a control lies beyond what its layer shows, as a share of that. */
function distanceOutOfView(control: Element, { y }: Point): number {
  const layer = layerOf(control);
  const start = layer === control.ownerDocument.documentElement ? 0 : layer.getBoundingClientRect().top;
  const { top, bottom } = boxOf(control);
  return (y > 0 ? top - start - layer.clientHeight : start - bottom) / layer.clientHeight;
}

/** Moves the focus among controls by where they lie. It scrolls nothing outside `bounds`, such as the page round a game. */
export class FocusMover {
  constructor(private readonly bounds: Element) {}

  focus(control: HTMLElement | undefined): void {
    if (!control) return;
    control.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
    const isPage = this.bounds === control.ownerDocument.documentElement;
    const options = { block: 'nearest', inline: 'nearest' } as const;
    if (isPage) return faceOf(control).scrollIntoView(options);
    const line = lineOf(control);
    for (const part of line.slice(1, line.indexOf(this.bounds))) reveal(part, boxOf(control));
  }

  step(from: HTMLElement, step: Point, controls: HTMLElement[]): void {
    const layer = layerOf(from);
    const others = controls.filter((control) => control !== from);
    const among = (some: HTMLElement[]): HTMLElement | undefined =>
      neighbourOf(boxOf(from), step, some, boxOf);
    // What has scrolled under a bar comes before the bar, and so does text after the last control.
    const near = among(others.filter((control) => layerOf(control) === layer));
    if (!near && this.#scroll(layer, step)) return;
    const next = near ?? among(others);
    const isFar = next && distanceOutOfView(next, step) > LONGEST_JUMP;
    if (!isFar || !this.#scroll(layerOf(next), step)) this.focus(next);
  }

  /** Returns false if it is at its end. */
  #scroll(layer: Element, { y }: Point): boolean {
    const before = layer.scrollTop;
    if (lineOf(layer).includes(this.bounds))
      layer.scrollBy({ top: y * layer.clientHeight * SCROLL_STEP, behavior: 'instant' });
    return Math.abs(layer.scrollTop - before) >= 1;
  }
}

/** In CSS pixels: room for the focus ring, and a glimpse of what comes next. */
const MARGIN = 20;

function reveal(part: Element, { left, right, top, bottom }: Box): void {
  const { overflowX, overflowY } = windowOf(part).getComputedStyle(part);
  const view = part.getBoundingClientRect();
  const shift = (overflow: string, before: number, after: number): number =>
    /auto|scroll/.test(overflow) ? Math.min(0, before - MARGIN) || Math.max(0, after + MARGIN) : 0;
  part.scrollBy({
    left: shift(overflowX, left - view.left, right - view.right),
    top: shift(overflowY, top - view.top, bottom - view.bottom),
    behavior: 'instant',
  });
}

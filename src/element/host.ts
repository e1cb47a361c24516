import type { LitElement } from 'lit';
import type { Point } from '../core/maths.ts';

/** What controllers and dialogs read of their `GameElement`. */
export interface GameHost extends LitElement {
  autoplay: boolean;
  challenge: boolean;
  daily?: string | boolean;
  timeZone?: string;
  shareUrl?: string;
  speed?: number;
  startMode?: string;
  storage?: string;
  theme?: string;
  /** Plays on, and gives the board the focus. */
  start(): void;
}

/** It has the `daily` attribute, which is empty where it is bare. */
export const isDailyOnly = ({ daily }: Pick<GameHost, 'daily'>): boolean => (daily ?? false) !== false;

/** The page chooses the colours, and the player has no theme. */
export const isPlain = ({ theme }: Pick<GameHost, 'theme'>): boolean => theme === 'plain';

/** A part of the element's frame. The frame is there from the first render on. */
export const partOf = (host: GameHost, selector: string): HTMLElement =>
  host.renderRoot.querySelector(selector)!;

export function focusBoard(host: GameHost): void {
  if (host.hasUpdated) partOf(host, '.frame').focus({ preventScroll: true });
}

/** Not always the script's own: an element can be moved into an iframe or a pop-out window. */
export const windowOf = (element: Element): typeof window => element.ownerDocument.defaultView ?? window;

/** Where an event lies in its target's own CSS pixels. Offsets leave out the page's transforms, but not its `zoom`. */
export function pixelOf({ offsetX, offsetY, target }: MouseEvent): Point {
  const zoom = (target as Element).currentCSSZoom ?? 1;
  return { x: offsetX / zoom, y: offsetY / zoom };
}

import type { LitElement } from 'lit';

/** What controllers and dialogs read of their `GameElement`. */
export interface GameHost extends LitElement {
  autoplay: boolean;
  challenge: boolean;
  shareUrl?: string;
  speed?: number;
  storage?: string;
  /** Plays on, and gives the board the focus. */
  start(): void;
}

/** A part of the element's frame. The frame is there from the first render on. */
export const partOf = (host: GameHost, selector: string): HTMLElement =>
  host.renderRoot.querySelector(selector)!;

export function focusBoard(host: GameHost): void {
  if (host.hasUpdated) partOf(host, '.frame').focus({ preventScroll: true });
}

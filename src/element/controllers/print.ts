import type { ReactiveController } from 'lit';
import { type GameHost, windowOf } from '../host.ts';
import type { Presentations } from '../presentations.ts';
import type { RunController } from '../run-controller.ts';
import type { CanvasController } from './canvas.ts';

/** Puts the game on paper, in sight or not: as its own picture if it has one, or else as a frame of the canvas. */
export class PrintController implements ReactiveController {
  readonly #holder = Object.assign(document.createElement('div'), { className: 'printed' });
  #draw: (() => Element) | undefined;
  #connection: AbortController | undefined;

  constructor(
    private readonly host: GameHost,
    private readonly runs: RunController,
    presentations: Presentations,
    private readonly canvas: CanvasController,
  ) {
    // Printing waits for nothing, so the code loads beforehand. Without it, the canvas prints.
    runs.events.on('show', () => {
      runs.ready.then(async () => (this.#draw = await presentations.current.loadPrinter?.())).catch(() => {});
    });
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    windowOf(this.host).addEventListener('beforeprint', () => this.#prepare(), { signal });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  #prepare(): void {
    const picture = this.runs.current && this.#draw?.();
    this.#holder.remove();
    if (!picture) return this.canvas.drawForPrint();
    this.#holder.replaceChildren(picture);
    this.host.renderRoot.append(this.#holder);
  }
}

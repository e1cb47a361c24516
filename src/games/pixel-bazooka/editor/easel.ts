import type { Point } from '../../../core/maths.ts';
import { Screen } from '../../../element/screen.ts';
import { editorView } from './view.ts';
import type { Workbench } from './workbench.ts';

const STILL = {
  pace: 'still',
  live: false,
  animated: false,
  calm: true,
  theme: 'dark',
  settings: {},
} as const;

const ignore = (): void => {};

/** Draws a workbench when it changes, and holds a WebGL context only while it is in sight. */
export class Easel {
  readonly #screen: Screen<Workbench, never>;
  #bench: Workbench | undefined;
  #inSight = false;

  constructor(
    private readonly surface: HTMLElement,
    field: HTMLElement,
    fail: (message: string) => void,
  ) {
    const hooks = { advance: ignore, contextLost: ignore, fail: (error: unknown) => fail(String(error)) };
    const screen = (this.#screen = new Screen(editorView(), surface, field, hooks));
    new IntersectionObserver((entries) => {
      this.#inSight = entries.at(-1)!.isIntersecting;
      this.show(this.#bench);
      if (this.#inSight) screen.drawNow();
      else screen.release();
    }).observe(surface);
  }

  show(state: Workbench | undefined): void {
    this.#bench = state;
    this.#screen.show(state && this.#inSight ? { ...STILL, state } : undefined);
    this.#screen.refresh();
  }

  /** A drag can begin on the palette, so the event's own offsets will not do. */
  toWorld({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.surface.getBoundingClientRect();
    const scale = this.surface.offsetWidth / width;
    return this.#screen.toWorld({
      offsetX: (clientX - left) * scale,
      offsetY: (clientY - top) * scale,
    } as MouseEvent);
  }
}

import type { Point } from '../../../core/maths.ts';
import { Screen } from '../../../element/screen.ts';
import { editorView } from './view.ts';
import type { Workbench } from './workbench.ts';

const STILL = {
  pace: 'still',
  live: false,
  animated: false,
  reducedMotion: true,
  theme: 'dark',
  settings: {},
} as const;

const ignore = (): void => {};

/** Draws a workbench when it changes, and holds a WebGL context only while it is in sight. */
export class Easel {
  readonly #screen: Screen<Workbench, never>;
  #bench: Workbench | undefined;
  #inSight = false;

  constructor(surface: HTMLElement, fail: (message: string) => void) {
    const hooks = {
      advance: ignore,
      drawn: ignore,
      contextLost: ignore,
      fail: (error: unknown) => fail(String(error)),
    };
    const screen = (this.#screen = new Screen(editorView(), surface, surface, hooks));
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

  toWorld(event: MouseEvent): Point {
    return this.#screen.toWorld(event);
  }
}

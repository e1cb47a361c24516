import type { ReactiveController } from 'lit';
import { type GameHost, partOf } from '../host.ts';
import type { Presentations } from '../presentations.ts';
import type { RunController } from '../run-controller.ts';
import type { OverlayController } from './overlay.ts';

/** A page scrolls or turns its slides on these. In play they are the game's, even those that it has no use for. */
const NAVIGATION_KEY = /^(Arrow| $)/;

/** Hands keys to the game's controls, its dialogs or the page. The page hears only those that the element does not use. */
export class KeyboardController implements ReactiveController {
  /** The `code` of each key that is down, and was used. */
  readonly #used = new Set<string>();

  constructor(
    private readonly host: GameHost,
    private readonly runs: RunController,
    private readonly presentations: Presentations,
    private readonly overlay: OverlayController,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    this.host.removeController(this);
    const frame = partOf(this.host, '.frame');
    frame.addEventListener('keydown', (event) => {
      const isForControl = this.#isForFocusedControl(event);
      if (!isForControl && !this.#use(event)) return;
      if (!isForControl) event.preventDefault();
      event.stopPropagation();
      this.#used.add(event.code);
    });
    frame.addEventListener('keyup', (event) => {
      if (this.#used.delete(event.code)) event.stopPropagation();
      if (this.runs.state === 'playing') this.presentations.current.controls.keyUp?.(event);
    });
  }

  #isForFocusedControl(event: KeyboardEvent): boolean {
    const { key } = event;
    const target = event.composedPath()[0] as Element;
    if (target.matches('textarea, select')) return key !== 'Escape' && key !== 'Tab';
    if (target.matches('input')) return NAVIGATION_KEY.test(key) || /^(Page|Home|End)/.test(key);
    return (key === 'Enter' || key === ' ') && target.matches('button, a');
  }

  #use(event: KeyboardEvent): boolean {
    const { host, runs } = this;
    const { controls } = this.presentations.current;
    const { key, code, target, currentTarget } = event;
    const inPlay = runs.state === 'playing' && !(target as Element).closest('[role=dialog]');
    if (event.ctrlKey || event.metaKey || event.altKey) return inPlay && Boolean(controls.shortcut?.(event));
    if (inPlay && (controls.keyDown(event) || NAVIGATION_KEY.test(key))) return true;
    if (event.repeat) return this.#used.has(code);
    if (key === 'Escape' || code === 'KeyP') return this.#goBack(key === 'Escape');
    const mayStart = runs.status === 'idle' || Boolean(this.overlay.dialogs?.offersRetry);
    const starts = mayStart && target === currentTarget && (key === 'Enter' || key === ' ');
    if (starts) host.start();
    return starts;
  }

  /** Closes a dialog, or else pauses. Once the game has stopped, Escape is the page's, which may have a dialog to close too. */
  #goBack(isEscape: boolean): boolean {
    const { dialogs } = this.overlay;
    if (isEscape && dialogs?.showsPauseMenu) return false;
    if (dialogs?.close()) return true;
    const { live } = this.runs;
    this.runs.pause();
    return live;
  }
}

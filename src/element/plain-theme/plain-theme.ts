import type { ReactiveController } from 'lit';
import type { Theme } from '../../core/settings.ts';
import { cssColour } from '../../render/colour.ts';
import type { Looks, PlainLooks } from '../../render/looks.ts';
import { opposite } from '../../render/readable.ts';
import { type GameHost, isPlain, partOf } from '../host.ts';
import { dialogColours, hudColours } from './interface-colours.ts';
import { PROBE_STYLE, readPageStyle } from './page-style.ts';

/** Gives a game the page's colours and typeface, and follows them as they change. */
export class PlainTheme implements ReactiveController {
  /** The theme that supplies all that the page does not. */
  base: Theme = 'light';
  looks: Looks | undefined;
  fontFamily: string | undefined;
  readonly #probe = document.createElement('span');
  /** The page's style as JSON, as it was last read. */
  #known = '';
  #frameStyle = '';
  #applied = '';

  constructor(
    private readonly host: GameHost,
    private readonly changed: () => void,
    private readonly looksOf: PlainLooks | undefined,
  ) {
    this.#probe.style.cssText = PROBE_STYLE;
    // No observer reports a change of computed style, but a transition does.
    this.#probe.addEventListener('transitionend', () => this.#read());
    // Beside the frame, which would stop what the page's text inherits.
    host.renderRoot.prepend(this.#probe);
    host.addController(this);
  }

  hostConnected(): void {
    this.#read();
  }

  hostUpdated(): void {
    const style = isPlain(this.host) ? this.#frameStyle : '';
    if (style !== this.#applied) partOf(this.host, '.frame').style.cssText = this.#applied = style;
  }

  #read(): void {
    const page = readPageStyle(this.#probe);
    if (this.#known === (this.#known = JSON.stringify(page))) return;
    const { surface, fontFamily } = page;
    this.base = opposite(surface) === 0 ? 'light' : 'dark';
    this.looks = this.looksOf?.(page);
    this.fontFamily = fontFamily;
    const colours = Object.entries({ ...dialogColours(page), ...(this.looks && hudColours(page)) });
    const declarations = colours.map(([name, colour]) => `--${name}: ${cssColour(colour)}`);
    this.#frameStyle = [...declarations, fontFamily ? 'font-family: var(--arcade-font)' : ''].join(';');
    this.changed();
  }
}

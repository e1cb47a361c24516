import type { PageColours } from '../../render/looks.ts';
import { TYPEFACE } from '../../render/typeface.ts';
import { windowOf } from '../host.ts';

export interface PageStyle extends PageColours {
  accent: number;
  /** Behind dialogs. */
  surface: number;
  fontFamily: string | undefined;
}

const DEFAULT_PATH = '#256bc0';

/** The browser resolves a colour in any notation only in a property that takes one, so each is lent to one here. */
export const PROBE_STYLE = `
  position: absolute;
  visibility: hidden;
  border-top-color: var(--arcade-scenery, transparent);
  border-bottom-color: var(--arcade-board, transparent);
  border-left-color: var(--arcade-path, var(--arcade-accent, ${DEFAULT_PATH}));
  border-right-color: var(--arcade-accent, var(--arcade-path, ${DEFAULT_PATH}));
  outline-color: var(--arcade-surface, transparent);
  background-color: Canvas;
  font-family: var(--arcade-font, ${TYPEFACE});
  forced-color-adjust: none;
  transition: all 1ms allow-discrete !important;`;

/** What shows when these CSS colours lie one over another, the last on top. */
function flatten(layers: string[]): number {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  for (const layer of layers) {
    pen.fillStyle = layer;
    pen.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
  return (red << 16) | (green << 8) | blue;
}

/** Outermost first. */
function backgroundsBehind(element: Element | undefined): string[] {
  if (!element) return [];
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return [...backgroundsBehind(parent), windowOf(element).getComputedStyle(element).backgroundColor];
}

/** `probe` has `PROBE_STYLE`, and inherits from the page. A colour that is left out or sheer shows what is behind it. */
export function readPageStyle(probe: HTMLElement): PageStyle {
  const style = windowOf(probe).getComputedStyle(probe);
  const { host } = probe.getRootNode() as ShadowRoot;
  const scenery = [style.backgroundColor, ...backgroundsBehind(host), style.borderTopColor];
  const board = [...scenery, style.borderBottomColor];
  return {
    scenery: flatten(scenery),
    board: flatten(board),
    path: flatten([...board, style.borderLeftColor]),
    text: flatten([...scenery, style.color]),
    accent: flatten([...scenery, style.borderRightColor]),
    surface: flatten([...scenery, style.outlineColor]),
    fontFamily: style.getPropertyValue('--arcade-font') ? style.fontFamily : undefined,
  };
}

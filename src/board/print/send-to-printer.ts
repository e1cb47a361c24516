import { render, type TemplateResult } from 'lit';
import { addStyles } from '../../element/styles/adopt.ts';
import { TYPEFACE } from '../../render/typeface.ts';
import { pageStyles, SHEET_TAG, sheetStyles } from './sheet.styles.ts';

const isOurs = ({ family }: FontFace): boolean => TYPEFACE.includes(family);

let removeLastSheet: (() => void) | undefined;

/**
 * The sheet goes in the page itself, because Android prints the whole page for a frame. There `print` also returns
 * at once, and each change of paper lays the page out again, so the sheet stays until the player is back.
 */
export async function sendToPrinter(document: Document, content: TemplateResult): Promise<void> {
  const view = document.defaultView!;
  // A typeface that is first used on paper would come too late. If it fails, the fallback prints.
  await Promise.allSettled([...document.fonts].filter(isOurs).map((face) => face.load()));
  removeLastSheet?.();
  const sheet = document.createElement(SHEET_TAG);
  const root = sheet.attachShadow({ mode: 'open' });
  addStyles(root, [sheetStyles]);
  render(content, root);
  const pageSheet = new view.CSSStyleSheet();
  pageSheet.replaceSync(pageStyles.cssText);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, pageSheet];
  document.documentElement.append(sheet);

  const listening = new AbortController();
  removeLastSheet = () => {
    listening.abort();
    sheet.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== pageSheet);
    removeLastSheet = undefined;
  };
  for (const type of ['pointerdown', 'keydown'])
    view.addEventListener(type, removeLastSheet, { capture: true, signal: listening.signal });
  view.print();
}

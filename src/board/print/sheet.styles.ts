import { css, type CSSResult, unsafeCSS } from 'lit';
import { TYPEFACE } from '../../render/typeface.ts';

export const SHEET_TAG = 'pocket-arcade-sheet';
/** In millimetres: what A4 leaves inside the margins. Letter is wider and shorter. */
export const PAGE_WIDTH = 180;

/** For the document. On paper, the sheet takes the place of the page and of its styles. */
export const pageStyles: CSSResult = css`
  @page {
    size: portrait;
    margin: 14mm;
  }
  @media print {
    html {
      all: initial !important;
      display: block !important;
    }
    html > :not(${unsafeCSS(SHEET_TAG)}) {
      display: none !important;
    }
  }
`;

/** Boards flow as a line of text does, since every browser can break pages between those. */
export const sheetStyles: CSSResult = css`
  :host {
    all: initial !important;
    display: none !important;
  }
  @media print {
    :host {
      display: block !important;
    }
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  section {
    color: #000;
    font: 400 9.5pt/1.4 ${unsafeCSS(TYPEFACE)};
  }
  section + section {
    break-before: page;
  }
  header {
    break-after: avoid;
  }
  h1 {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    gap: 8mm;
    margin-bottom: 2mm;
    border-bottom: 1.5pt solid;
    font-size: 20pt;
    font-weight: 600;
  }
  small {
    font-size: 11pt;
    font-weight: 400;
  }
  b {
    margin-inline-end: 2mm;
    font-weight: 600;
  }
  .boards {
    text-align: center;
    font-size: 0;
    orphans: 1;
    widows: 1;
  }
  figure {
    display: inline-block;
    width: calc(100% / var(--across));
    padding: 6mm 3mm 0;
    vertical-align: top;
    break-inside: avoid;
    font-size: 9.5pt;
  }
  figcaption {
    margin-bottom: 1.5mm;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  figcaption span {
    margin-inline-start: 2mm;
    font-weight: 400;
  }
  svg {
    display: block;
    width: 100%;
    max-width: var(--widest);
    height: auto;
    margin: auto;
    /* On Letter, two rows of two fit under seven lines of rules. */
    max-height: calc(172mm / var(--across));
    direction: ltr;
  }
`;

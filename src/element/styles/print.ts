import { css, type CSSResult } from 'lit';

/** On paper there is only the game's picture, or else its canvas. The box may have another shape there. */
export const printStyles: CSSResult = css`
  .printed {
    display: none;
  }
  @media print {
    .frame:has(~ .printed),
    .frame > :not(.surface) {
      display: none !important;
    }
    .frame {
      background: none;
    }
    canvas {
      object-fit: contain;
    }
    .printed {
      /* Text styles of the host page stop here. */
      all: initial;
      visibility: inherit;
    }
    .printed svg {
      position: absolute;
      width: 100%;
      height: 100%;
    }
  }
`;

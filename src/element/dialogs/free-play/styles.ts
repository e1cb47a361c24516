import { css, type CSSResult } from 'lit';

export const freePlayStyles: CSSResult = css`
  .free .setting .chips label {
    min-width: 4em;
  }
  /* With a choice of kinds, a phone on its side has room for the Play button only if each choice is one row. */
  @container (aspect-ratio > 1.3) and (height < 520px) and (width >= 30em) {
    .free [part='dialog'] {
      width: min(100%, 40em);
    }
    .free .chips {
      margin-block: 2px 6px;
    }
    .free .body {
      gap: 0;
      padding-block: 0 14px;
    }
  }
`;

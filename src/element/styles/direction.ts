import { css, type CSSResult } from 'lit';

/** What logical properties cannot express, for the games and the hub alike. */
export const directionStyles: CSSResult = css`
  [dir='ltr'] {
    --onward: 1;
    --start: left;
    --end: right;
    --safe-start: env(safe-area-inset-left);
    --safe-end: env(safe-area-inset-right);
  }
  [dir='rtl'] {
    --onward: -1;
    --start: right;
    --end: left;
    --safe-start: env(safe-area-inset-right);
    --safe-end: env(safe-area-inset-left);
  }
  [dir='rtl'] .points-along {
    transform: scaleX(-1);
  }
  /* Nothing on a board is mirrored, though its words keep their own direction. */
  [dir='rtl'] [part='field'] * {
    direction: ltr;
    unicode-bidi: plaintext;
  }
  /* A figure such as 5×7 has no letter to give it a direction, and then runs from left to right. */
  [dir='rtl'] .stats dd {
    unicode-bidi: plaintext;
  }
  /* A board's text, code and what is typed from another screen. */
  textarea,
  code,
  .code {
    direction: ltr;
    unicode-bidi: isolate;
  }
  /* Spacing would break the joins between letters. */
  :lang(ar),
  :lang(hi) {
    letter-spacing: 0 !important;
  }
`;

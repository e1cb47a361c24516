import { css, type CSSResult } from 'lit';

/** The colours of the HUD and dialogs. Text, muted text and the accent each reach 4.5:1 on both surfaces. */
export const themes: CSSResult = css`
  [data-theme] {
    color-scheme: dark;
    --surface: #161a33;
    --raised: #252b4d;
    --text: #f3f5ff;
    --muted: #aeb6dc;
    --accent: #8ab4f8;
    --on-accent: #0d1330;
    --line: #8ab4f833;
  }
  [data-theme='light'] {
    color-scheme: light;
    --surface: #fff;
    --raised: #edf3fc;
    --text: #4a4a4a;
    --muted: #666b73;
    --accent: #256bc0;
    --on-accent: #fff;
    --line: #4a90e233;
  }
  [data-theme='neon'] {
    --surface: #0d0620;
    --raised: #22104a;
    --text: #f6efff;
    --muted: #c3a9f2;
    --accent: #2ff3e0;
    --on-accent: #0d0620;
    --line: #ff4fd866;
  }
  [data-theme='wooden'] {
    color-scheme: light;
    --surface: #f8ead0;
    --raised: #edd7b0;
    --text: #3f2812;
    --muted: #6b4a28;
    --accent: #8d4313;
    --on-accent: #fff8ea;
    --line: #8d431340;
  }
`;

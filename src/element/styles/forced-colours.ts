import { css, type CSSResult } from 'lit';

/**
 * Forced colours recolour the HUD but not the canvas under it, and put a plate behind text but not behind icons.
 * So each control and figure brings its own ground.
 */
export const forcedColours: CSSResult = css`
  @media (forced-colors: active) {
    .frame :is(.round, .primary, .secondary, .notice, .stats > div, .tool b),
    .start ::slotted(*) {
      border: 1px solid;
      background: Canvas !important;
    }
    .frame .stats {
      gap: 4px;
    }
    .frame .stats > div {
      padding-inline: 2px;
      border-radius: 8px;
    }
    .frame [aria-pressed='true'] > .round {
      border: 4px solid Highlight;
    }
    .frame .stats *,
    .frame .caption svg:not(.hearts *) {
      color: inherit;
    }
    .frame .spent svg {
      fill: none;
      stroke: currentColor;
    }
    button:disabled {
      opacity: 1;
    }
  }
`;

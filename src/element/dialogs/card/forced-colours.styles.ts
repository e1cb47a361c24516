import { css, type CSSResult } from 'lit';

/** Forced colours drop shadows, gradients and fills, so in dialogs an edge or an outline says what those did. */
export const forcedDialogStyles: CSSResult = css`
  @media (forced-colors: active) {
    .frame
      :is([part='dialog'], .option, .tiles button, .pack-list button, .chips label, select, [type='text']) {
      border: 1px solid;
      background: Canvas;
    }
    .scrim [aria-current='true'],
    .chips label:has(:checked),
    .frame .bar [aria-pressed='true'] {
      outline: 3px solid Highlight;
      outline-offset: -4px;
    }
    :is(.stars span, .tiles i):not(.earned) svg {
      fill: none;
      stroke: currentColor;
    }
    .setting :is([type='range'], [role='switch']) {
      appearance: auto;
    }
  }
`;

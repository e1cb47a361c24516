import { css, type CSSResult } from 'lit';

export const cardStyles: CSSResult = css`
  .scrim {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    font-size: medium;
    padding: max(12px, env(safe-area-inset-top)) 12px max(12px, env(safe-area-inset-bottom));
    --paper: var(--arcade-surface, var(--surface));
    --ink: var(--arcade-text, var(--text));
    --glass: var(--raised);
  }
  .scrim:not(.result, .ending, .panel) {
    background: #05071a8c;
    animation: fade 0.2s ease-out;
  }
  /* The menu leaves the top bar's Home button within reach. */
  .scrim:is(.menu, .result, .ending) {
    pointer-events: none;
  }
  @container (width < 480px) and (height >= 440px) {
    .scrim:is(.menu, .result) {
      padding-top: calc(max(10px, env(safe-area-inset-top)) + 48px);
    }
    .scrim.result {
      margin: var(--arcade-solved-margin, 0);
    }
  }
  [part='dialog'] {
    display: flex;
    flex-direction: column;
    width: min(100%, 24em);
    max-height: 100%;
    border-radius: 28px;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.9375em;
    overflow-wrap: break-word;
    box-shadow:
      inset 0 0 0 1px var(--line),
      0 24px 64px #0007;
    pointer-events: auto;
    animation: rise 0.35s cubic-bezier(0.2, 1.2, 0.4, 1);
  }
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 16px 20px 8px;
  }
  h2 {
    flex: 1;
    min-width: 0;
    font: inherit;
    font-size: calc(1em + 7px);
  }
  h2:only-child {
    text-align: center;
  }
  h3 {
    font: inherit;
  }
  .body,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
  }
  .body {
    grid-auto-rows: max-content;
    gap: 14px;
    padding: 6px 20px 20px;
    overflow: hidden auto;
    overscroll-behavior: contain;
    /* Chromium takes a sideways swipe here for "back", whatever the overscroll rule says. */
    touch-action: pan-y pinch-zoom;
    scrollbar-width: thin;
  }
  .body p,
  small {
    color: var(--muted);
    font-size: 0.933em;
    font-weight: 400;
    line-height: 1.45;
  }
  .question p,
  .verdict {
    text-align: center;
  }
  /* In a grid, WebKit keeps a button's old height when a turn of the screen wraps its text. */
  .stack:has(> .option) {
    display: flex;
    flex-direction: column;
  }
  .stack:not(:has(*)) {
    display: none;
  }
  .row {
    display: flex;
    gap: 8px;
  }
  .row > * {
    flex: 1 1 auto;
    height: auto;
    min-height: 48px;
    padding: 0 8px;
  }
  .row:has(.primary) .round {
    flex: 0 0 48px;
  }
  .secondary {
    background: var(--raised);
  }
  .body :is(.round, .secondary, .option):hover,
  .close:hover {
    box-shadow: inset 0 0 0 2px var(--lead);
  }
  .option {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 52px;
    padding: 7px 14px;
    border-radius: 16px;
    box-shadow: inset 0 0 0 1px var(--line);
    text-align: start;
  }
  /* A bar marks it, since a ring would look like the focus. */
  .option[aria-current='true'] {
    position: relative;
    background: var(--raised);
    color: var(--lead);
    &::before {
      content: '';
      position: absolute;
      inset-block: 12px;
      inset-inline-start: 0;
      border-inline-start: 4px solid;
      border-radius: 2px;
    }
  }
  .option svg {
    flex: none;
  }
  small {
    display: block;
    font-size: 0.8em;
  }
  ol {
    display: grid;
    gap: 14px;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 40px minmax(0, 1fr);
    column-gap: 12px;
  }
  li svg {
    grid-row: span 2;
    width: 40px;
    height: 40px;
    padding: 8px;
    border-radius: 13px;
    background: var(--raised);
    color: var(--lead);
  }
  .help [part='dialog'] {
    width: min(100%, 30.7em);
  }
  @container (aspect-ratio > 1.3) and (height < 520px) and (480px <= width < 740px) {
    .scrim:is(.menu, .result) {
      padding-inline-start: calc(max(10px, var(--safe-start)) + 48px);
    }
  }
  @container (aspect-ratio > 1.3) and (height < 520px) and (width >= 30em) {
    :is(.menu:has(.option), .result, .help, .levels:has(.stack > *), .own) [part='dialog'] {
      width: min(100%, 40em);
    }
    :is(.menu:has(.option), .result, .levels:has(.stack > *)) .body {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  /* A large font, or a very narrow box. */
  @container (width < 18em) {
    .row {
      gap: 4px;
    }
    .row .primary svg {
      display: none;
    }
    header,
    .body {
      padding-inline: 12px;
    }
    .body :is(.primary, .secondary) {
      padding-inline: 8px;
    }
    .option span {
      min-width: 0;
    }
  }
  @container (width < 14em) {
    .row {
      flex-wrap: wrap;
    }
    .row:has(.primary) .round {
      flex-grow: 1;
    }
    .row .primary {
      flex-basis: 100%;
    }
  }
  @container (height < 300px) {
    .scrim {
      padding-block: 6px;
    }
    header {
      padding-block: 6px 0;
    }
    h2 {
      font-size: calc(1em + 3px);
    }
  }
  @keyframes fade {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 24px;
    }
  }
`;

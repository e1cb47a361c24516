import { css, type CSSResult } from 'lit';

export const cardStyles: CSSResult = css`
  .scrim {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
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
  }
  [part='dialog'] {
    display: flex;
    flex-direction: column;
    width: min(100%, 360px);
    max-height: 100%;
    border-radius: 28px;
    background: var(--paper);
    color: var(--ink);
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
    font: inherit;
    font-size: 22px;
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
    align-content: start;
    gap: 8px;
  }
  .body {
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
    font-size: 14px;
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
    height: 48px;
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
  .option[aria-current='true'] {
    color: var(--lead);
    box-shadow: inset 0 0 0 2px;
  }
  .option svg {
    flex: none;
  }
  small {
    display: block;
    font-size: 12px;
  }
  ol {
    display: grid;
    gap: 14px;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 40px 1fr;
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
    width: min(100%, 460px);
  }
  @container (aspect-ratio > 1.3) and (height < 520px) {
    :is(.menu:has(.option), .result, .help, .levels, .own) [part='dialog'] {
      width: min(100%, 600px);
    }
    :is(.menu:has(.option), .result, .levels) .body {
      grid-template-columns: 1fr 1fr;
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

import { css, type CSSResult } from 'lit';

/** It sits low and dims nothing, so the finished board stays in view. */
export const resultStyles: CSSResult = css`
  /* It leaves the top bar within reach. */
  .tap-shield {
    position: absolute;
    inset: 60px 0 0;
    touch-action: none;
  }
  .result {
    align-items: end;
  }
  .verdict {
    justify-items: center;
    gap: 2px;
    text-wrap: balance;
  }
  .stars {
    display: flex;
    color: color-mix(in srgb, var(--ink) 18%, transparent);
  }
  .stars svg {
    display: block;
    width: 52px;
    height: 52px;
  }
  .stars .earned {
    color: #ffc233;
    stroke: #b56a00;
    stroke-width: 0.8;
    stroke-linejoin: round;
    animation: star 0.5s 0.2s cubic-bezier(0.2, 1.6, 0.4, 1) backwards;
  }
  .stars .earned:nth-child(2) {
    animation-delay: 0.4s;
  }
  .stars .earned:nth-child(3) {
    animation-delay: 0.6s;
  }
  .body .score {
    color: inherit;
    font-size: calc(1em + 23px);
    font-weight: 600;
    line-height: 1.1;
  }
  .body .record {
    padding: 1px 12px;
    border-radius: 12px;
    background: #ffc233;
    color: #3a2400;
    font-weight: 600;
  }
  .body dl {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 4px;
    padding: 10px;
    border-radius: 16px;
    background: var(--raised);
    text-align: center;
  }
  .body dl > * {
    flex: 1;
  }
  /* Five or six figures make two even rows. */
  .body dl:has(> :nth-child(5)) > * {
    flex-basis: 30%;
    white-space: nowrap;
  }
  .body dt {
    color: var(--muted);
    font-size: 0.733em;
    letter-spacing: 0;
    text-transform: none;
    opacity: 1;
  }
  .body dd {
    font-size: 1.133em;
    line-height: 1.5;
    text-shadow: none;
  }
  /* What a page adds may not push the main button out of a small box. */
  @container (height < 40em) {
    .stars svg {
      width: 36px;
      height: 36px;
    }
    .result .row {
      position: sticky;
      bottom: -8px;
      background: var(--paper);
    }
    .result .body {
      gap: 6px;
      padding-block: 0 14px;
    }
    .result header {
      padding-block: 12px 0;
    }
    .result .verdict p:last-child {
      font-size: 0.8em;
    }
    .result .score {
      font-size: calc(1em + 15px);
    }
    .result dl {
      padding: 6px;
    }
  }
  /* In one column, the buttons stay in view however long the verdict is. */
  @container (height < 40em) and ((aspect-ratio <= 1.3) or (width < 30em)) {
    .result .verdict + .stack {
      display: contents;
    }
    .result .row {
      bottom: -14px;
      margin-bottom: -14px;
      padding-block: 4px 14px;
    }
    .result .body {
      border-radius: 0 0 28px 28px;
    }
  }
  @container (height < 300px) {
    .result .verdict {
      display: flex;
      flex-wrap: wrap;
      place-content: start center;
      align-items: center;
      gap: 2px 8px;
    }
    .stars svg {
      width: 26px;
      height: 26px;
    }
    .result .score {
      font-size: calc(1em + 7px);
    }
  }
  @keyframes star {
    from {
      scale: 0;
      rotate: -90deg;
    }
  }
`;

import { css, type CSSResult } from 'lit';

export const packStyles: CSSResult = css`
  .preview {
    display: block;
    flex: none;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 14%;
    background: var(--paper);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .preview .cells {
    fill: var(--paper);
  }
  .preview .ink {
    stroke: var(--ink);
  }
  .pack-list {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.2em, 1fr));
    gap: 8px;
  }
  .pack-list button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    padding: 6px 6px 8px;
    border-radius: 18px;
    background: var(--raised);
    font-size: 0.933em;
    text-align: start;
  }
  /* The pack without an end has a row of its own. */
  .pack-list button:not(:has(progress)) {
    grid-column: 1 / -1;
    grid-template-columns: 5.2em minmax(0, 1fr);
    align-items: center;
    gap: 12px;
    padding-block: 6px;
    padding-inline: 6px 12px;
  }
  .pack-list [aria-current='true'],
  .pack-list button:hover {
    box-shadow: inset 0 0 0 2px var(--lead);
  }
  .pack-list span {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding-inline: 2px;
  }
  .pack-list progress {
    appearance: none;
    width: 100%;
    height: 5px;
    border: 0;
    border-radius: 3px;
    overflow: hidden;
    background: var(--line);
  }
  .pack-list ::-webkit-progress-bar {
    background: none;
  }
  .pack-list ::-webkit-progress-value {
    background: var(--lead);
  }
  .pack-list ::-moz-progress-bar {
    background: var(--lead);
  }
  .progress {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: 0.79em;
  }
  .progress b {
    display: flex;
    align-items: center;
    color: var(--ink);
    font-weight: 600;
  }
  .progress svg {
    width: 13px;
    height: 13px;
    color: #ffc233;
    stroke: #b56a00;
  }
  .option .pictures {
    display: flex;
    flex: none;
    margin-inline-start: auto;
    padding-inline: 18px 2px;
  }
  .pictures .preview {
    width: 36px;
    margin-inline-start: -14px;
    outline: 2px solid var(--paper);
  }
  @container (aspect-ratio > 1.3) and (height < 520px) and (width >= 30em) {
    .packs [part='dialog']:has(button:nth-child(5)) {
      width: min(100%, 41em);
    }
  }
  /* Three to a row, with room for the longest name. */
  @container (width < 23em) {
    .packs .body {
      padding-inline: 12px;
    }
  }
  @container (width < 18em) {
    .option .pictures {
      display: none;
    }
  }
`;

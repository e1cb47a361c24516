import { css, type CSSResult } from 'lit';

/** The button of a mode that has a picture. */
export const menuStyles: CSSResult = css`
  .option.featured {
    gap: 12px;
    padding-block: 8px;
    padding-inline-start: 8px;
    background: var(--raised);
  }
  .featured > span {
    flex: 1;
  }
  .featured .cover {
    width: 64px;
    height: 64px;
    border-radius: 11px;
  }
  .featured b {
    display: inline-block;
    padding: 0 8px;
    border-radius: 9px;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.8em;
    font-weight: 600;
    line-height: 1.5;
  }
  .featured .new {
    background: #ffc233;
    color: #3a2400;
  }
  .featured .mode-name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
  }
  @container (width < 22em) {
    .featured .cover {
      width: 48px;
      height: 48px;
    }
  }
  @container (width < 16em) {
    .featured .cover {
      display: none;
    }
  }
`;

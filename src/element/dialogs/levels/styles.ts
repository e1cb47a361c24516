import { css, type CSSResult } from 'lit';

export const levelStyles: CSSResult = css`
  .tiles {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 6px;
  }
  .tiles button {
    display: grid;
    place-content: center;
    min-height: 56px;
    border-radius: 14px;
    background: var(--raised);
  }
  .tiles [aria-current='true'],
  .tiles button:hover {
    color: var(--lead);
    box-shadow: inset 0 0 0 2px;
  }
  .tiles span {
    display: flex;
    justify-content: center;
    color: var(--muted);
  }
  .tiles svg {
    display: block;
    width: 13px;
    height: 13px;
  }
  .tiles i {
    color: color-mix(in srgb, var(--ink) 18%, transparent);
  }
  .tiles .earned {
    color: #ffc233;
    stroke: #b56a00;
  }
  .pager {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  [aria-disabled='true'] {
    opacity: 0.4;
  }
`;

import { css, type CSSResult } from 'lit';

export const levelStyles: CSSResult = css`
  .tiles {
    display: grid;
    /* A short last page keeps its height, so that the pager stays under the thumb. */
    grid-template: repeat(4, 1fr) / repeat(5, minmax(0, 1fr));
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
  .tiles .skip {
    background: color-mix(in srgb, var(--lead) 16%, var(--paper));
  }
  .skip svg,
  .skip-rule svg {
    flex: none;
    color: var(--lead);
  }
  .body .skip-rule {
    display: flex;
    align-items: center;
    gap: 10px;
    padding-inline: 10px;
    font-size: 0.8em;
  }
  .pager {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  @container (height < 520px) {
    .levels .summary {
      display: none;
    }
  }
  [aria-disabled='true'] {
    opacity: 0.4;
  }
`;

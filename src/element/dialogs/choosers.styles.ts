import { css, type CSSResult } from 'lit';

/** The level picker and the paste box. */
export const chooserStyles: CSSResult = css`
  .tiles {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 6px;
  }
  .tiles button {
    display: grid;
    place-content: center;
    height: 56px;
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
  textarea {
    padding: 12px;
    border: 1px solid var(--muted);
    border-radius: 14px;
    background: var(--raised);
    color: inherit;
    /* Anything smaller makes iOS zoom the page. */
    font:
      16px/1.2 ui-monospace,
      monospace;
    white-space: pre;
    resize: none;
    -webkit-user-select: text;
    user-select: text;
  }
  [aria-invalid='true'] {
    border: 2px solid #e5384f;
  }
  .own .body {
    gap: 8px;
  }
  .own .body p {
    color: inherit;
    overflow-wrap: anywhere;
  }
`;

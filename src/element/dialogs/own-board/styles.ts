import { css, type CSSResult } from 'lit';

export const ownBoardStyles: CSSResult = css`
  textarea {
    max-height: 40cqh;
    padding: 12px;
    border: 1px solid var(--muted);
    border-radius: 14px;
    background: var(--raised);
    color: inherit;
    /* Anything smaller makes iOS zoom the page. */
    font:
      max(16px, 1em) / 1.2 ui-monospace,
      monospace;
    white-space: pre;
    resize: none;
    -webkit-user-select: text;
    user-select: text;
  }
  .picker {
    margin-bottom: 2px;
  }
  .picker .round {
    flex: 0 0 48px;
  }
  .picker select {
    min-width: 0;
    border: 1px solid var(--muted);
    border-radius: 14px;
    background: var(--raised);
    color: inherit;
    font: inherit;
    font-size: max(16px, 1em);
    text-align: center;
  }
  .uncopied {
    flex: none;
    white-space: pre-wrap;
    word-break: break-all;
  }
  textarea::placeholder {
    white-space: normal;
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

import { css, type CSSResult } from 'lit';

/** The buttons of the HUD and the dialogs, and the one that a page slots in. */
export const buttonStyles: CSSResult = css`
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    pointer-events: auto;
    touch-action: manipulation;
  }
  button:disabled {
    opacity: 0.5;
    pointer-events: none;
  }
  .frame :focus-visible {
    outline: 2px solid currentColor;
    outline-offset: 2px;
  }
  .round,
  .start ::slotted(*) {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 15px;
    color: inherit;
    background: var(--glass);
    box-shadow: inset 0 0 0 1px var(--glass);
    pointer-events: auto;
    transition: 0.15s ease-out;
  }
  .round:hover {
    box-shadow: inset 0 0 0 22px var(--glass);
  }
  .round:active {
    scale: 0.92;
  }
  .tool b,
  [aria-pressed='true'] .round,
  .primary {
    background: var(--lead);
    color: var(--on-lead);
  }
  .primary,
  .secondary {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 48px;
    padding: 0 22px;
    border-radius: 16px;
    font-size: 1.067em;
    transition: 0.15s ease-out;
  }
  .frame .primary {
    outline-color: var(--lead);
  }
  .primary:hover {
    filter: brightness(1.1);
  }
`;

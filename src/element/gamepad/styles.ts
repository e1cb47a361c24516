import { css, type CSSResult } from 'lit';

export const padStyles: CSSResult = css`
  /* A browser shows no ring where a script moves the focus after a click, and a thin one is lost from a sofa. */
  .frame[data-pad] :focus,
  .frame[data-pad] ::slotted(:focus) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  .frame[data-pad] [role='application']:focus {
    outline-offset: -4px;
  }
  .frame[data-pad] [data-entered]:focus {
    outline: 3px dashed var(--lead);
  }
  .frame[data-pad] .tool:focus {
    outline: none;
  }
  [data-pad] .tool:focus .round {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  [data-pad] .tool[data-button]::after,
  .pad-help kbd {
    box-sizing: border-box;
    min-width: 1.7em;
    padding: 0 0.45em;
    border-radius: 0.85em;
    background: var(--text);
    color: var(--surface);
    font: inherit;
    font-weight: 600;
    line-height: 1.7;
    text-align: center;
  }
  [data-pad] .tool[data-button]::after {
    content: attr(data-button);
    content: attr(data-button) / '';
    position: absolute;
    top: -5px;
    inset-inline-end: calc(50% + 10px);
    font-size: 10.5px;
  }
  .pad-help dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    align-items: center;
    gap: 6px 10px;
    margin-top: 6px;
    font-size: 0.933em;
    font-weight: 400;
  }
  .pad-help dt {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    font-size: 0.86em;
  }
  .pad-help dd {
    color: var(--muted);
  }
  @media (forced-colors: active) {
    [data-pad] .tool[data-button]::after,
    .pad-help kbd {
      outline: 1px solid;
    }
  }
`;

import { css, type CSSResult } from 'lit';

export const padStyles: CSSResult = css`
  /* A browser shows no ring where a script moves the focus after a click, and a thin one is lost from a sofa. */
  .frame[data-pad] :focus,
  .frame[data-pad] ::slotted(:focus) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  .frame[data-pad] [type='range']:focus {
    border-radius: 22px;
    outline-offset: -3px;
  }
  /* Over the picture, which would hide an outline. */
  [data-pad] [role='application']:focus::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 4px solid var(--ink);
    pointer-events: none;
  }
  [data-pad] [role='application'][data-entered]:focus::after {
    border: 4px dashed var(--lead);
  }
  .frame[data-pad] [data-entered]:focus {
    outline: 3px dashed var(--lead);
  }
  .frame[data-pad] :is(.tool, [role='application']):focus {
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
    /* Clear of the count that the tool beside it may have. */
    top: 29px;
    inset-inline-start: calc(50% - 27px);
    font-size: 10.5px;
  }
  .pad-help table {
    border-spacing: 0;
    color: var(--muted);
    font-size: 0.933em;
    font-weight: 400;
  }
  .pad-help th {
    width: 38%;
    padding: 0;
    padding-inline-end: 4px;
    font-size: 0.86em;
    text-align: start;
  }
  .pad-help kbd {
    display: inline-block;
    white-space: nowrap;
    margin-block: 2px;
    margin-inline-end: 3px;
  }
  @media (forced-colors: active) {
    [data-pad] .tool[data-button]::after,
    .pad-help kbd {
      outline: 1px solid;
    }
  }
`;

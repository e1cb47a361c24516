import { css, type CSSResult } from 'lit';

export const editorStyles: CSSResult = css`
  .editor {
    --paper: var(--arcade-surface, var(--surface));
    --ink: var(--arcade-text, var(--text));
    --glass: var(--raised);
    background: var(--paper);
    color: var(--ink);
    font-size: 15px;
    animation: fade 0.2s;
    z-index: 1;
  }
  .editor,
  .workspace,
  .editor .picture,
  .editor [type='file'] {
    position: absolute;
    inset: 0;
  }
  .workspace {
    display: grid;
    grid: 'top' auto 'draft' minmax(0, 1fr) 'traits' auto 'palette' auto / minmax(0, 1fr);
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    --gap: clamp(1px, 5cqmin - 15px, 8px);
  }
  .bar {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
    padding: max(3px, var(--gap));
  }
  .bar h2 {
    overflow: hidden;
    font-size: 17px;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .bar .primary {
    gap: 2px;
    min-width: 44px;
    min-height: 44px;
    padding: 0 10px;
  }
  .bar [aria-pressed='true'] {
    background: var(--lead);
    color: var(--on-lead);
  }
  .draft {
    grid-area: draft;
    position: relative;
    cursor: crosshair;
  }
  .draft * {
    pointer-events: none;
  }
  .draft:focus-visible canvas {
    outline: 3px solid var(--lead);
    outline-offset: -3px;
  }
  .draft p {
    position: relative;
    width: fit-content;
    max-width: 96%;
    margin: 6px auto;
    padding: 3px 12px;
    border-radius: 12px;
    background: var(--paper);
    font-size: 12px;
    text-align: center;
    text-wrap: balance;
  }
  .traits {
    grid-area: traits;
  }
  .traits label {
    position: relative;
    flex: 0 1 150px;
  }
  .traits small {
    position: absolute;
    inset: 3px 7px auto;
    font-size: clamp(9px, 2.8cqw, 11px);
    pointer-events: none;
  }
  .traits label::after {
    content: '';
    position: absolute;
    inset-block: 10px auto;
    inset-inline: auto 7px;
    border: 4px solid transparent;
    border-top-color: var(--lead);
    forced-color-adjust: none;
    pointer-events: none;
  }
  .editor :is(select, [type='text']) {
    appearance: none;
    width: 100%;
    height: 44px;
    padding-block: 10px 0;
    padding-inline: 7px 0;
    border: 0;
    border-radius: 13px;
    background: var(--raised);
    color: inherit;
    font: inherit;
    /* Anything smaller makes iOS zoom the page. */
    font-size: 16px;
    text-overflow: ellipsis;
  }
  .editor .setting [type='text'] {
    margin: 6px 0 12px;
    padding: 0 12px;
    box-shadow: inset 0 0 0 1px var(--muted);
    cursor: text;
    -webkit-user-select: text;
  }
  .palette {
    grid-area: palette;
  }
  .palette button {
    display: flex;
    flex: 0 1 76px;
    flex-direction: column;
    align-items: center;
    min-width: 44px;
    padding: 4px 0 2px;
    border-radius: 13px;
    font-size: clamp(9px, 2.4cqw, 12px);
    white-space: nowrap;
    touch-action: none;
    transition: 0.15s;
  }
  .palette svg {
    width: 36px;
    height: 34px;
  }
  .saved-level {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 6px;
  }
  .editor :is(.option, p) {
    overflow-wrap: anywhere;
  }
  .editor label.secondary {
    position: relative;
  }
  .editor label.secondary:has(:focus-visible) {
    outline: 2px solid;
  }
  .editor [type='file'] {
    width: 100%;
    opacity: 0;
  }
  @container (width < 600px) {
    .bar h2,
    .bar .primary span {
      font-size: 0;
    }
  }
  /* Too narrow for the nine tools in one row. */
  @container (width < 480px) and (aspect-ratio <= 1.3) {
    .palette {
      flex-wrap: wrap;
    }
    .palette button {
      flex-basis: 18%;
    }
    .palette svg {
      height: 28px;
    }
  }
  @container (width < 360px) {
    .palette span {
      letter-spacing: -0.06em;
    }
  }
  @container (aspect-ratio > 1.3) {
    .workspace {
      grid: 'top top top' auto 'palette draft traits' minmax(0, 1fr) / auto minmax(0, 1fr) max(
          150px,
          134px + 4 * var(--gap)
        );
      --gap: clamp(2px, 2cqh - 5px, 10px);
    }
    .top {
      grid-area: top;
    }
    .palette {
      flex-direction: column;
      align-items: stretch;
      justify-content: safe center;
      overflow: auto;
    }
    .palette button {
      flex: 0 0 44px;
      flex-direction: row;
      gap: 6px;
      padding-block: 0;
      padding-inline: 4px 12px;
      font-size: 13px;
      touch-action: pan-y;
    }
    .traits {
      flex-wrap: wrap;
      align-content: center;
    }
  }
  /* Too low for the nine tools in one column. */
  @container (aspect-ratio > 1.3) and (height < 520px) {
    .palette {
      display: grid;
      grid-template-columns: repeat(2, 58px);
      align-content: safe center;
    }
    .palette button {
      flex-direction: column;
      gap: 0;
      min-height: 44px;
      padding: 2px 0;
      font-size: 11px;
    }
    .palette svg {
      height: 28px;
    }
  }
`;

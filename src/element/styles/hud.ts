import { css, type CSSResult } from 'lit';

/** The bars round the field, in every shape of box. */
export const hudLayout: CSSResult = css`
  .hud {
    display: grid;
    grid:
      'start stats end' auto
      'field field field' minmax(0, 1fr)
      'caption caption caption' auto
      'tools tools tools' auto / 1fr auto 1fr;
    gap: 4px;
    padding: max(10px, env(safe-area-inset-top)) max(10px, env(safe-area-inset-right))
      max(10px, env(safe-area-inset-bottom)) max(10px, env(safe-area-inset-left));
    pointer-events: none;
  }
  /* The HUD shares the box with the board, so it does not follow the user's font size. */
  :where(.hud) > * {
    font-size: 15px;
  }
  .start,
  .end,
  .stats,
  .tools {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .end {
    justify-content: end;
    grid-area: end;
  }
  .stats {
    grid-area: stats;
    align-items: start;
    gap: clamp(10px, 4cqw, 40px);
    text-align: center;
  }
  /* A touch on these is not meant for the game under them. */
  .stats > *,
  .label {
    pointer-events: auto;
  }
  dt {
    font-size: 11px;
    letter-spacing: 0.1em;
    text-transform: uppercase;
    opacity: 0.85;
  }
  dd {
    font-size: clamp(15px, 4.4cqmin, 26px);
    line-height: clamp(26px, 7cqmin, 38px);
    text-shadow: var(--hud-glow, none);
  }
  .stats :first-child dd {
    font-size: clamp(18px, 6cqmin, 34px);
  }
  .urgent dd {
    animation: beat 1s ease-out infinite;
  }
  [part='field'] {
    grid-area: field;
    position: relative;
  }
  .caption {
    grid-area: caption;
    display: grid;
    place-items: center;
    height: var(--caption-height, 36px);
    font-size: clamp(14px, 2.1cqmin, 20px);
    line-height: 1.25;
    text-align: center;
  }
  .tools {
    grid-area: tools;
    justify-content: center;
    gap: clamp(4px, 3cqmin, 20px);
  }
  .label,
  ::slotted([slot='label']) {
    grid-column: 1 / -1;
    justify-self: center;
    margin: 0;
    padding: 2px 12px;
    border-radius: 11px;
    background: #ffc233;
    color: #3a2400;
    font-size: 12px;
    line-height: 18px;
    text-align: center;
  }
  .tool {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 2px;
    min-width: 56px;
    font-size: 11px;
  }
  .hud .tool[hidden] {
    display: none;
  }
  .tool b {
    position: absolute;
    top: -5px;
    inset-inline-start: calc(50% + 10px);
    min-width: 18px;
    border-radius: 9px;
    font: inherit;
    font-size: 11px;
    line-height: 18px;
  }
  @container (width < 520px) {
    .hud .mute {
      display: none;
    }
  }
  /* Long labels would push Settings off the edge. */
  @container (width < 410px) {
    .stats {
      gap: 8px;
    }
    .stats dt {
      letter-spacing: 0;
    }
  }
  @container (width < 360px) {
    .stats > :nth-child(n + 3) {
      display: none;
    }
  }
  @container (max-aspect-ratio: 1.3) and (height < 560px) {
    .hud {
      gap: 0;
      padding-block: 6px;
    }
    .caption {
      height: calc(var(--caption-height, 36px) - 6px);
      font-size: 12px;
    }
    .tool {
      gap: 0;
      font-size: 0;
    }
  }
  /* A large screen has the height to keep the tools under the board, where the pointer is. */
  @container (aspect-ratio > 1.3) and (height < 680px) {
    .hud {
      grid:
        'start stats end' auto
        '. field tools' minmax(0, 1fr)
        '. caption .' auto / 94px minmax(0, 1fr) 94px;
    }
    .stats {
      justify-content: center;
    }
    .tools {
      flex-direction: column;
    }
  }
  @container (aspect-ratio > 1.3) and (height < 520px) {
    .hud {
      grid:
        'start field end' auto
        'stats field tools' minmax(0, 1fr)
        'stats caption tools' auto / 94px minmax(0, 1fr) 94px;
    }
    .stats {
      flex-direction: column;
      align-items: center;
      gap: 12px;
    }
    .caption {
      height: calc(var(--caption-height, 36px) - 14px);
      align-content: end;
    }
  }
  /* Too low for one column of tools. */
  @container (aspect-ratio > 1.3) and (height < 310px) {
    .hud {
      grid-template-columns: minmax(56px, auto) minmax(0, 1fr) 94px;
    }
    .stats {
      gap: 4px;
    }
    .hud .tools {
      flex-flow: row wrap;
      place-content: center end;
      gap: 6px;
    }
    .tool {
      gap: 0;
      min-width: 44px;
      font-size: 0;
    }
    .caption {
      height: calc(var(--caption-height, 36px) - 6px);
      font-size: 12px;
    }
  }
  /* Too narrow for five tools with room between them. */
  @container (width < 320px) {
    .tools {
      gap: clamp(0px, 25cqw - 60px, 10px);
    }
    .tool {
      min-width: 44px;
    }
  }
  @keyframes beat {
    from {
      scale: 1.25;
    }
  }
`;

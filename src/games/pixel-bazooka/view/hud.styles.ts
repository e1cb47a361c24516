import { css, type CSSResult } from 'lit';

/** The world takes the whole box, and the HUD lies over its sky and its soil. */
export const hudStyles: CSSResult = css`
  :host {
    --hud-text: #fff;
    --scenery: #7cc0f6;
  }
  .frame .hud {
    --glass: #16214dcc;
    grid:
      'start restart levels . end' auto
      'stats stats stats stats stats' minmax(0, 1fr)
      'foot foot foot foot foot' auto / auto auto auto 1fr auto;
    gap: 6px;
  }
  .hud [part='field'] {
    position: absolute;
    inset: 0;
    grid-area: auto;
  }
  .hud .start {
    grid-area: start;
  }
  .hud :focus-visible {
    box-shadow: 0 0 0 6px #16214d;
  }
  .hud .stats {
    flex-flow: row wrap;
    place-content: start;
    align-items: start;
    gap: 4px;
  }
  .hud .stats > div {
    display: block;
  }
  .hud dt {
    position: absolute;
    clip-path: inset(50%);
  }
  .hud .stats div dd {
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0 0.55em;
    border-radius: 0.65em;
    background: var(--glass);
    font-size: clamp(14px, 4.4cqmin, 24px);
    line-height: 1.75;
  }
  .hud dd svg {
    width: 1.15em;
    height: 1.15em;
  }
  .hearts {
    display: flex;
    align-items: center;
    height: 1.75em;
    gap: 2px;
    color: #ff4a4a;
  }
  .spent {
    color: #65709c;
  }
  .foe {
    color: #ff9a3c;
  }
  .prize {
    color: #ffc637;
  }
  .hud .tools {
    display: contents;
  }
  .hud .tool {
    grid-area: restart;
    gap: 0;
    min-width: 0;
    font-size: 0;
  }
  .hud .tool:nth-child(2) {
    grid-area: levels;
  }
  .hud .tool:nth-child(n + 3) {
    grid-area: foot;
    place-self: end start;
    font-size: 11px;
  }
  .hud .tool:nth-child(4) {
    justify-self: end;
  }
  .hud .tool:nth-child(4) .round {
    --glass: #c9252d;
  }
  .hud .caption {
    grid-area: foot;
    align-self: end;
    height: auto;
    margin: 0 50px;
    font-size: clamp(12px, 3.5cqmin, 18px);
    text-shadow: 0 1px 2px #000;
  }
  /* The field lies under it, but a touch on these words is not meant for the game. */
  .caption p {
    pointer-events: auto;
  }
  .caption small {
    display: block;
    color: #ffdf8a;
    font-size: max(11px, 0.85em);
  }
  .brief,
  .advice {
    position: absolute;
    inset: max(96px, 50cqh - 52cqmin) 0 auto;
    width: fit-content;
    max-width: 90%;
    margin: auto;
    padding: 0.35em 1em;
    border-radius: 0.7em;
    background: var(--glass);
    font-size: clamp(16px, 5.5cqmin, 34px);
    text-align: center;
  }
  .brief {
    opacity: 0;
    animation: brief 2.6s;
  }
  .advice {
    top: max(96px, 50cqh - 62cqmin);
    max-width: min(90%, 24em);
    font-size: clamp(12px, 3.6cqmin, 18px);
    text-wrap: balance;
  }
  .refusal {
    background: #c9252d;
  }
  .passing {
    animation: pass 0.4s 6s forwards;
  }
  @keyframes pass {
    to {
      opacity: 0;
    }
  }
  .brief small {
    display: block;
    color: #ffc637;
    font-size: max(11px, 0.5em);
    letter-spacing: 0.15em;
  }
  @keyframes brief {
    0% {
      translate: 0 -16px;
    }
    10%,
    85% {
      translate: 0;
      opacity: 1;
    }
  }
  @container (aspect-ratio <= 1.3) {
    .frame .notice {
      top: calc(max(10px, env(safe-area-inset-top)) + 58px + clamp(25px, 7.7cqmin, 42px));
    }
  }
  @container (aspect-ratio > 1.3) {
    .hud .stats {
      flex-direction: column;
    }
    .brief {
      top: 12px;
    }
    .advice {
      top: 60px;
      translate: -14cqh;
    }
  }
  @container (aspect-ratio > 0.85) {
    .hud .caption {
      margin-bottom: -6px;
    }
    /* Here it lies over water and rubble, where an upright box has plain soil. */
    .caption p {
      padding: 0.1em 0.9em;
      border-radius: 0.8em;
      background: var(--glass);
    }
    .hud .tool:nth-child(n + 3) {
      font-size: 0;
    }
    .caption small {
      display: inline;
      margin-inline-start: 1em;
    }
  }
  @container (height < 300px) and (width < 480px) {
    .hud .caption {
      margin-inline: 46px;
    }
    .caption small {
      display: block;
      margin: 0;
    }
  }
  @container (width < 300px) {
    .hud .caption small {
      display: none;
    }
  }
`;

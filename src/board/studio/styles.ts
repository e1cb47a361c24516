import { css, type CSSResult } from 'lit';

export const studioStyles: CSSResult = css`
  .studio {
    position: absolute;
    inset: 0;
    z-index: 1;
    --paper: var(--arcade-surface, var(--surface));
    --ink: var(--arcade-text, var(--text));
    --glass: var(--raised);
    --gap: clamp(3px, 5cqmin - 13px, 10px);
    background: var(--paper);
    color: var(--ink);
    font-size: 15px;
    animation: fade 0.2s;
  }
  .studio .layout {
    position: absolute;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    display: grid;
    /* No row grows with what it says, so the board stays still under a finger. */
    grid:
      'top top' auto 'finding finding' clamp(70px, 12cqh, 100px) 'drawing drawing' minmax(0, 1fr)
      'advice views' auto 'toolbar toolbar' auto / minmax(0, 1fr) auto;
    gap: var(--gap);
    padding: var(--gap);
  }
  .studio :is(.top, .finding, .advice, .views, .toolbar) {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }
  .studio .top {
    grid-area: top;
  }
  .studio .top h2 {
    overflow: hidden;
    font-size: 17px;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .studio :is(.try, .offer, [aria-pressed='true']) {
    background: var(--lead);
    color: var(--on-lead);
    --glass: var(--lead);
  }
  .studio .finding {
    grid-area: finding;
    gap: 8px;
    padding: 4px 10px;
    border-radius: 18px;
    background: color-mix(in srgb, var(--paper), var(--tone) 13%);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, transparent, var(--tone) 45%);
    transition: 0.25s;
    --tone: var(--muted);
  }
  .studio .finding:is(.one, .suggestion) {
    --tone: #1c9c50;
  }
  .studio .finding.several {
    --tone: #c97a00;
  }
  .studio .finding.none {
    --tone: #e5384f;
  }
  .studio .finding > svg {
    flex: none;
    color: var(--tone);
  }
  .studio .finding p {
    flex: 1;
    min-width: 0;
    max-height: 100%;
    overflow: hidden auto;
    overflow-wrap: break-word;
    line-height: 1.2;
    scrollbar-width: thin;
  }
  .studio .finding b {
    font-weight: inherit;
  }
  .studio .layout small {
    font-size: 12px;
    line-height: 1.25;
  }
  .studio .finding small {
    color: inherit;
  }
  .studio .offer {
    flex: none;
    min-width: 44px;
    max-width: 7.5em;
    min-height: 44px;
    padding: 0 10px;
    border-radius: 13px;
    font-size: 13px;
    line-height: 1.1;
  }
  .studio .drawing {
    grid-area: drawing;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
    border-radius: 18px;
    background:
      radial-gradient(color-mix(in srgb, transparent, var(--lead) 30%) 1px, transparent 1.5px) center / 18px
        18px,
      linear-gradient(
        color-mix(in srgb, var(--paper), var(--lead) 8%),
        color-mix(in srgb, var(--paper), var(--lead) 20%)
      );
    cursor: crosshair;
  }
  .studio .drawing:not(.zoomed) svg {
    place-self: center;
    width: 98%;
    height: 96%;
  }
  .studio .zoomed {
    place-items: safe center;
    overflow: auto;
    overscroll-behavior: contain;
  }
  .studio .zoomed svg {
    min-width: 140%;
    min-height: 140%;
  }
  .studio .pans {
    cursor: default;
    touch-action: pan-x pan-y;
  }
  .studio .announcement {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .studio .advice {
    grid-area: advice;
    height: 46px;
  }
  .studio .advice small {
    flex: 1;
    min-width: 0;
    padding-inline-start: 6px;
  }
  .studio .views {
    grid-area: views;
  }
  .studio .toolbar {
    grid-area: toolbar;
  }
  .studio .toolbar button {
    display: grid;
    flex: 1 1 auto;
    place-content: center;
    justify-items: center;
    gap: 2px;
    min-width: 44px;
    min-height: clamp(46px, 7cqh, 64px);
    border-radius: 15px;
    font-size: clamp(10px, 3cqw, 12px);
    line-height: 1.1;
    overflow-wrap: anywhere;
    transition: 0.15s;
  }
  .studio .toolbar button:not([aria-pressed='true']) {
    background: var(--raised);
  }
  .studio .saved-board {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px;
  }
  .studio .saved-board .option {
    justify-content: start;
    gap: 12px;
    padding: 6px;
    overflow-wrap: anywhere;
  }
  .studio .saved-board .sketch {
    width: 60px;
    height: 60px;
  }
  .studio .saved-board text {
    display: none;
  }
  .studio [type='text'] {
    width: 100%;
    height: 44px;
    margin-block: 6px 12px;
    padding: 0 12px;
    border: 1px solid var(--muted);
    border-radius: 13px;
    background: var(--raised);
    color: inherit;
    font: inherit;
    /* Anything smaller makes iOS zoom the page. */
    font-size: 16px;
    cursor: text;
    -webkit-user-select: text;
    user-select: text;
  }
  .studio .body [role='status']:empty {
    display: none;
  }
  .studio .body .warning {
    padding: 8px 12px;
    border-radius: 12px;
    box-shadow: inset 0 0 0 2px #c97a00;
  }
  @container (width < 480px) {
    .studio .top h2 {
      font-size: 0;
    }
  }
  /* The variants need the room. */
  @container (width < 560px) or (aspect-ratio > 1.2) {
    .studio .advice:has(button) small {
      display: none;
    }
  }
  /* Four variants and three views do not fit in a row. */
  @container (width < 360px) {
    .studio .layout:has(.advice button) .views > :nth-child(3) {
      display: none;
    }
  }
  /* A cause says "no solution" itself. */
  @container (width < 380px) and (aspect-ratio <= 1.2) {
    .studio .suggestion b {
      font-size: 13px;
    }
    .studio .finding:has(.offer) > svg,
    .studio .finding.none:has(small) b {
      display: none;
    }
  }
  @container (aspect-ratio > 1.2) and (width >= 520px) {
    .studio .layout {
      grid:
        'drawing top top' auto 'drawing finding finding' minmax(0, 1fr) 'drawing advice views' auto
        'drawing toolbar toolbar' auto / minmax(0, 1fr) clamp(190px, 44cqw - 140px, 270px) 145px;
    }
    .studio .views {
      justify-content: end;
    }
    .studio .top h2 {
      font-size: 0;
    }
    .studio .advice {
      height: 60px;
    }
  }
  @container (aspect-ratio > 1.2) and (height >= 600px) {
    .studio .layout {
      grid:
        'drawing top' auto 'drawing finding' 130px 'drawing toolbar' auto 'drawing advice' minmax(0, 1fr)
        'drawing views' auto / minmax(0, 1fr) min(440px, 45cqw);
      --gap: 12px;
    }
    .studio .toolbar {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
    }
    .studio .toolbar button {
      min-height: 84px;
      font-size: 14px;
    }
    .studio .views {
      justify-content: start;
    }
    .studio .layout small {
      font-size: 14px;
    }
  }
  @container (width >= 1000px) and (height >= 600px) {
    .studio .top h2 {
      font-size: 14px;
    }
  }
`;

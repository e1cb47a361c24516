import { css, type CSSResult, unsafeCSS } from 'lit';
import { TYPEFACE } from '../render/typeface.ts';

/** The frame, the HUD and the buttons that every game shares. Dialogs bring their own styles. */
export const styles: CSSResult = css`
  :host {
    display: block;
    position: relative;
    contain: strict;
    contain-intrinsic-size: 360px 640px;
    min-height: 0;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  .frame {
    /* Text styles of the host page stop here. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    position: absolute;
    inset: 0;
    container-type: size;
    background: var(--scenery, var(--surface));
    font: 600 15px/1.3 ${unsafeCSS(TYPEFACE)};
    color: var(--ink);
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    --ink: var(--arcade-hud-text, var(--hud-text, var(--text)));
    --glass: color-mix(in srgb, var(--ink) 11%, transparent);
    --lead: var(--arcade-accent, var(--accent));
    --on-lead: var(--arcade-on-accent, var(--on-accent));
  }
  .surface,
  canvas,
  .hud,
  .veil {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .playing {
    touch-action: none;
  }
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
  .tool {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 2px;
    min-width: 56px;
    font-size: 11px;
  }
  .tool b,
  [aria-pressed='true'] .round,
  .primary {
    background: var(--lead);
    color: var(--on-lead);
  }
  .tool b {
    position: absolute;
    top: -5px;
    left: calc(50% + 10px);
    min-width: 18px;
    border-radius: 9px;
    font: inherit;
    font-size: 11px;
    line-height: 18px;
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
    font-size: 16px;
    transition: 0.15s ease-out;
  }
  .frame .primary {
    outline-color: var(--lead);
  }
  .primary:hover {
    filter: brightness(1.1);
  }
  .veil {
    display: grid;
    place-items: center;
    pointer-events: none;
  }
  .veil .primary {
    border-radius: 30px;
    padding: 16px 30px 16px 22px;
    font-size: 18px;
    box-shadow: 0 8px 32px #0008;
  }
  .notice {
    position: absolute;
    z-index: 2;
    inset: 64px 12px auto;
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: 440px;
    margin: auto;
    padding: 10px 10px 10px 16px;
    border-radius: 18px;
    background: var(--surface);
    color: var(--text);
    font-size: 14px;
    font-weight: 400;
    overflow-wrap: anywhere;
    box-shadow: 0 8px 32px #0006;
  }
  .notice p {
    flex: 1;
  }
  .unseen {
    position: absolute;
    clip-path: inset(50%);
  }
  @container (width < 520px) {
    .hud .mute {
      display: none;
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
  @keyframes beat {
    from {
      scale: 1.25;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation-name: none !important;
      transition: none !important;
    }
  }
`;

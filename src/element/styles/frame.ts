import { css, type CSSResult, unsafeCSS } from 'lit';
import { TYPEFACE } from '../../render/typeface.ts';

/** The box, its layers and its notice. */
export const frameStyles: CSSResult = css`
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
    position: absolute;
    inset: 0;
    container-type: size;
    background: var(--scenery, var(--surface));
    /* Dialogs are sized in em from the user's default, which unlike rem the host page cannot change. */
    font: 600 medium/1.3 ${unsafeCSS(TYPEFACE)};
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
  .veil {
    display: grid;
    place-items: center;
    pointer-events: none;
  }
  .veil .primary {
    border-radius: 30px;
    padding-block: 16px;
    padding-inline: 22px 30px;
    font-size: calc(1em + 2px);
    box-shadow: 0 8px 32px #0008;
  }
  @container (height < 300px) {
    .veil .primary {
      min-height: 44px;
      padding-block: 0;
    }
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
    padding-block: 10px;
    padding-inline: 16px 10px;
    border-radius: 18px;
    background: var(--surface);
    color: var(--text);
    font-size: 0.875em;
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
  @media (prefers-reduced-motion: reduce) {
    * {
      animation-name: none !important;
      transition: none !important;
    }
  }
`;

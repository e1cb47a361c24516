import { css, type CSSResult } from 'lit';

/** The dialog, its regions and their signs. */
export const mapStyles: CSSResult = css`
  /* The scenery is dark in every theme, and so is its frame. */
  .scrim.map {
    --surface: #0e1128;
    --raised: #252b4d;
    --text: #f3f5ff;
  }
  .map [part='dialog'] {
    width: min(100%, 30em);
    height: min(100%, 60em);
  }
  .map header {
    padding-block: 10px;
    padding-inline: 20px 10px;
  }
  .map .body {
    display: block;
    flex: 1;
    min-height: 0;
    padding: 0;
    border-radius: 0 0 28px 28px;
    overflow: hidden;
  }
  .scrim .star-count {
    display: flex;
    flex: none;
    align-items: center;
    gap: 3px;
    color: inherit;
    font-size: 0.933em;
    font-weight: 600;
  }
  .star-count svg {
    width: 1.3em;
    height: 1.3em;
    color: #ffc233;
    stroke: #b56a00;
  }
  .regions {
    height: 100%;
    container-type: size;
    overflow: hidden auto;
    overscroll-behavior: contain;
    touch-action: pan-y pinch-zoom;
    scrollbar-width: thin;
    scrollbar-color: #fff6 #05071a;
    color: #fff;
  }
  .regions > div {
    display: flex;
    flex-direction: column-reverse;
    min-height: 100%;
  }
  .region {
    position: relative;
    flex: 1 0 auto;
    background: var(--ground);
    --shade: color-mix(in srgb, var(--ground) 55%, #000);
  }
  .region .scenery {
    position: sticky;
    top: 0;
    display: block;
    width: 100%;
    height: min(100%, 100cqh);
  }
  .region.unreached :is(.scenery, .prop) {
    opacity: 0.6;
  }
  /* One region fades into the next. */
  .region::before {
    content: '';
    position: absolute;
    z-index: 1;
    inset: -1px 0 0;
    background:
      linear-gradient(var(--above), transparent) top / 100% 56px no-repeat,
      linear-gradient(transparent, var(--ground)) bottom / 100% 56px no-repeat;
    pointer-events: none;
  }
  .region .prop {
    position: absolute;
    width: min(30%, 120px);
    translate: -50% 50%;
  }
  .region .prop svg {
    display: block;
    overflow: visible;
  }
  .region .trail {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
  }
  .region .trail path {
    vector-effect: non-scaling-stroke;
  }
  .region .trail .bed {
    stroke: var(--shade);
    stroke-width: 17;
    opacity: 0.6;
  }
  .region .trail .ahead {
    stroke: #fff9;
    stroke-width: 5;
    stroke-dasharray: 0 12;
    stroke-linecap: round;
  }
  .region .trail .walked {
    stroke: var(--glow);
    stroke-width: 7;
  }
  .region .sign {
    position: absolute;
    z-index: 2;
    inset: auto 12px 22px;
    display: flex;
    align-items: center;
    gap: 14px;
    width: fit-content;
    margin: auto;
    padding: 8px 16px;
    border-radius: 18px;
    background: var(--shade);
    box-shadow:
      inset 0 0 0 1.5px var(--glow),
      0 6px 18px #0007;
    /* The trail is laid out in pixels, so its text cannot grow with the user's font. Zoom enlarges both. */
    font-size: 15px;
  }
  .region .sign h3 {
    font-size: 17px;
  }
  .region .sign small {
    color: #fffd;
    line-height: 1.25;
  }
  .region .sign > svg {
    flex: none;
    width: 18px;
  }
  @container (width < 24em) {
    .map header {
      gap: 6px;
      padding-inline-start: 16px;
    }
    .map h2 {
      font-size: calc(1em + 2px);
    }
    .map header:has(.round:not(.close)) .star-count {
      display: none;
    }
  }
  @container (width < 18em) {
    .map header .star-count {
      display: none;
    }
  }
  @container (aspect-ratio > 1.3) and (height < 520px) {
    .map [part='dialog'] {
      width: min(100%, 40em);
    }
    .map header {
      padding-block: 4px;
    }
  }
  @media (forced-colors: active) {
    .regions {
      forced-color-adjust: none;
    }
  }
`;

import { css, type CSSResult } from 'lit';

/** A level on the trail. */
export const stopStyles: CSSResult = css`
  .region .stop {
    position: absolute;
    z-index: 2;
    translate: -50% 50%;
    font-size: 19px;
    --size: 50px;
  }
  .region .stop.landmark {
    --size: 64px;
  }
  .region .stop.boss {
    --size: 92px;
  }
  .region .stop button {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: 3px solid #fff;
    border-radius: 50%;
    background: var(--shade);
    box-shadow: 0 4px 10px #0008;
    transition: scale 0.15s ease-out;
  }
  .region .stop.won:not(.landmark) button {
    background: radial-gradient(circle at 35% 22%, #fffb, transparent 60%) var(--glow);
    color: #0c0c1c;
  }
  .region .stop.landmark button {
    border-color: var(--glow);
    background: var(--ground);
  }
  .region .stop.boss button {
    border-width: 4px;
    box-shadow:
      0 0 0 4px var(--shade),
      0 0 0 6px var(--glow),
      0 0 30px 4px color-mix(in srgb, var(--glow) 60%, transparent);
  }
  .region .stop button[aria-disabled='true'] {
    border: 2px solid color-mix(in srgb, var(--glow) 45%, var(--shade));
    color: #fffc;
    opacity: 1;
    cursor: default;
  }
  .region .stop button[aria-disabled='false']:hover {
    scale: 1.08;
  }
  .region .stop button[aria-disabled='false']:active {
    scale: 0.94;
  }
  .frame .region button:focus-visible {
    outline: 3px solid #fff;
    outline-offset: 4px;
  }
  .region .stop [aria-current='true']::before {
    content: '';
    position: absolute;
    inset: -9px;
    border: 3px solid var(--glow);
    border-radius: 50%;
    box-shadow: 0 0 18px var(--glow);
    animation: beckon 1.2s 4 ease-in-out;
  }
  .region .stop b {
    font-weight: 600;
  }
  .region .face {
    width: 100%;
    height: 100%;
    border-radius: 50%;
  }
  .region [aria-disabled='true'] .face {
    opacity: 0.65;
  }
  .region .landmark b {
    position: absolute;
    top: -10px;
    min-width: 24px;
    padding: 0 6px;
    border-radius: 10px;
    background: var(--shade);
    box-shadow: 0 0 0 1.5px var(--glow);
    font-size: 13px;
  }
  .region .rating {
    position: absolute;
    bottom: -12px;
    display: flex;
    padding: 1px 3px;
    border-radius: 10px;
    background: var(--shade);
  }
  .region .rating svg {
    display: block;
    width: 14px;
    height: 14px;
  }
  .region .rating i {
    color: transparent;
    stroke: #fff9;
    stroke-width: 1.5;
  }
  .region .rating .earned {
    color: #ffc233;
    stroke: #ffc233;
  }
  /* A name lies towards the middle of the map, and the marker on the other side. */
  .region .stop .name {
    position: absolute;
    top: 50%;
    right: calc(100% + 12px);
    width: max-content;
    max-width: calc(var(--wider-side) - var(--size) / 2 - 18px);
    padding: 4px 10px;
    border-radius: 12px;
    background: var(--shade);
    font-size: 13px;
    translate: 0 -50%;
  }
  .region .on-left .name {
    right: auto;
    left: calc(100% + 12px);
  }
  .region .name small {
    color: var(--glow);
    font-size: 11px;
    font-weight: 600;
    line-height: 1.2;
    text-transform: uppercase;
  }
  .region .marker {
    position: absolute;
    top: -22px;
    left: calc(100% - 14px);
    width: 44px;
    overflow: visible;
    color: var(--ground);
    filter: drop-shadow(0 3px 3px #000a);
    pointer-events: none;
    animation: hop 1.2s 4 ease-in-out;
  }
  .region .on-left .marker {
    left: -30px;
  }
  @keyframes beckon {
    50% {
      scale: 1.14;
      opacity: 0.4;
    }
  }
  @keyframes hop {
    50% {
      translate: 0 -7px;
    }
  }
`;

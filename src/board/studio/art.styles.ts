import { css, type CSSResult } from 'lit';

export const artStyles: CSSResult = css`
  .sketch {
    direction: ltr;
    stroke-linecap: round;
    stroke-linejoin: round;
    --cell: color-mix(in srgb, var(--raised), var(--lead) 6%);
  }
  .sketch text {
    font-size: 20px;
    font-weight: 700;
    text-anchor: middle;
  }
  .sketch .sheet {
    fill: var(--paper);
  }
  .sketch .cells {
    fill: var(--cell);
    stroke: var(--cell);
    stroke-width: 0.16;
  }
  .sketch .differing {
    fill: var(--tint);
    stroke: var(--tint);
    stroke-width: 0.16;
    --tint: color-mix(in srgb, var(--raised), #ffb020 32%);
  }
  .sketch :is(.holes, .cursor, .fault, .changed, .wall, .warp, .bridge, .line, .mirror) {
    fill: none;
  }
  .sketch .holes {
    stroke: var(--muted);
    stroke-width: 0.015;
    stroke-dasharray: 0.02 0.11;
  }
  .sketch :is(.cursor, .fault, .changed) {
    stroke: var(--lead);
    stroke-width: 0.06;
  }
  .sketch .fault {
    stroke: #e5384f;
    stroke-dasharray: 0.14 0.12;
  }
  .sketch .changed {
    stroke: #1c9c50;
    stroke-dasharray: 0.14 0.12;
  }
  .sketch :is(.wall, .mirror) {
    stroke: var(--ink);
    stroke-width: 0.13;
  }
  .sketch :is(.warp, .bridge) {
    stroke: var(--muted);
    stroke-width: 0.06;
  }
  .sketch .line {
    stroke-width: 0.2;
  }
  .sketch .line.shared {
    stroke-width: 0.07;
    opacity: 0.55;
  }
  .sketch .line.other {
    stroke: var(--ink);
    stroke-width: 0.1;
    stroke-dasharray: 0 0.166;
  }
  .sketch .gate {
    fill: var(--ink);
    stroke: var(--ink);
    stroke-width: 0.06;
  }
  .sketch .symbol {
    fill: var(--paper);
  }
  .sketch .open + .symbol {
    fill: var(--ink);
  }
  .sketch .gate.open {
    fill: none;
    stroke-dasharray: 0.12 0.14;
  }
  @media (forced-colors: active) {
    .sketch .cells {
      fill: none;
      stroke: CanvasText;
      stroke-width: 0.02;
    }
  }
`;

import { svg } from 'lit';

/** An airship over the canyon. */
export const covers = {
  frontier: svg`<g shape-rendering="crispEdges">
    <path fill="#7a58a8" d="M0 0h100v100H0z" /><path fill="#c4789a" d="M0 30h100v70H0z" /><path fill="#ffb878" d="M0 55h100v45H0z" />
    <path fill="#fff3b0" d="M14 54h4v-4h16v4h4v20H14z" /><path fill="#b4526a" d="M0 66h12v12h34V62h14v16h14V56h18v22h8v22H0z" />
    <path fill="#7a4424" d="M0 88h100v12H0z" /><path fill="#f0c682" d="M0 86h100v3H0z" />
    <path fill="#ee3b32" d="M20 20h4v-4h8v-4h34v4h8v-6h10v28H74v-6h-8v4H32v-4h-8v-4h-4z" />
    <path fill="#ffc637" d="M34 12h4v24h-4zm13 0h4v24h-4zm13 0h4v24h-4z" /><path fill="#4a2618" d="M38 36h2v4h18v-4h2v12H38v-3h-8v-3h8z" />
  </g>`,
};

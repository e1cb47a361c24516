import { svg } from 'lit';

const STARS = 'M14 70h0M30 30h0M52 52h0M74 22h0M86 62h0';

/** The menu's picture of each expansion. */
export const covers = {
  constellations: svg`
    <path d="M0 0h100v100H0z" fill="#10235c" />
    <g fill="none" stroke="#ffd98a" stroke-linecap="round">
      <path d="M0 38Q50 74 100 38M0 72Q50 104 100 72M34 0L20 100M66 0L80 100" opacity=".2" />
      <path d="M14 70L30 30 52 52 74 22 86 62" stroke-width="2" />
      <path d=${STARS} stroke-width="15" opacity=".25" />
      <path d=${STARS} stroke-width="7" stroke="#fff" />
    </g>
    <path d="M52 30l4 18 18 4-18 4-4 18-4-18-18-4 18-4z" fill="#fff6d0" />
    <path d="M0 100V90Q25 80 50 90T100 86v14z" fill="#060b22" />`,
};

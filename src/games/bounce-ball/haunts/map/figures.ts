// The map's small pictures, each in a 100 × 100 box.

import { svg, type SVGTemplateResult } from 'lit';

export const wisp = svg`<path d="M56 6c2 18 26 28 26 56a32 32 0 0 1-64 0C18 36 46 30 56 6z" fill="#c8fff4" stroke="#16031f" stroke-width="4"/>
  <path d="M38 56v10m24-10v10" stroke="#16031f" stroke-width="9" stroke-linecap="round"/>`;

export const bumper = svg`<circle cx="50" cy="50" r="38" fill="#7a1034" stroke="#ffd75e" stroke-width="4"/>
  <circle cx="50" cy="50" r="29" fill="none" stroke="#fff3c4" stroke-width="7" stroke-dasharray="0 18.2" stroke-linecap="round"/>
  <circle cx="50" cy="50" r="20" fill="#ff3d6e"/><path d="m41 50 9-9 9 9m-18 10 9-9 9 9" fill="none" stroke="#fff" stroke-width="4"/>`;

export const bomb = svg`<path d="m62 36 16-16" stroke="#ffa53a" stroke-width="10"/><circle cx="45" cy="56" r="30" fill="#1b1626" stroke="#ffa53a" stroke-width="4"/>
  <circle cx="45" cy="56" r="17" fill="#ff4050"/><path d="m80 5 4 10 10 3-10 4-4 10-3-10-10-4 10-3z" fill="#ffd75e"/>`;

export const portal = svg`<circle cx="50" cy="50" r="36" fill="#05010d" stroke="#6dff9e" stroke-width="7" stroke-dasharray="92 21" stroke-linecap="round"/>
  <circle cx="50" cy="50" r="24" fill="#6dff9e" opacity=".3"/><path d="m50 37 13 13-13 13-13-13z" fill="none" stroke="#fff" stroke-width="5"/>`;

export const ghost = svg`<path d="M18 44a32 32 0 0 1 64 0v38q-8 12-16 0-8 12-16 0-8 12-16 0-8 12-16 0z" fill="#f1ecff"/>
  <path d="M40 28v6m20-6v6" stroke="#16031f" stroke-width="7" stroke-linecap="round"/><circle cx="50" cy="61" r="17" fill="#3d9bff"/>`;

export const whirlpool = svg`<path d="M50 50a6 6 0 0 1 12 0 14 14 0 0 1-28 0 22 22 0 0 1 44 0 31 31 0 0 1-62 0m-7 9 7-11 10 9" fill="none" stroke="#7fe9ff" stroke-width="6" stroke-linecap="round"/>`;

export const tide = svg`<path d="M16 36q16-16 32 0t34 0m-13-6 14 5-3 14M84 66q-16 16-32 0t-34 0m13 6-14-5 3-14" fill="none" stroke="#7fe9ff" stroke-width="6" stroke-linecap="round"/>`;

export const pumpkin = svg`<path d="m48 34 6-14" stroke="#4d7a2a" stroke-width="7"/><rect x="10" y="30" width="80" height="60" rx="30" fill="#c2440a"/>
  <ellipse cx="50" cy="60" rx="25" ry="31" fill="#f07818"/><path d="m26 46 18 10-16 4zm48 0-18 10 16 4zM24 66l13 5 6-4 7 6 7-6 6 4 13-5-12 15-7-3-7 5-7-5-7 3z" fill="#2a0600"/>`;

export const king = svg`${pumpkin}<path d="m30 35-4-25 14 11L50 5l10 16 14-11-4 25z" fill="#ffd75e"/><circle cx="50" cy="26" r="4" fill="#ff3d6e"/>`;

export const lady = svg`<path d="M18 42a32 32 0 0 1 64 0l8 46-16-6-10 12-14-8-14 8-10-12-16 6z" fill="#8f9bd8"/><rect x="26" y="17" width="48" height="62" rx="24" fill="#2c2a5e"/>
  <path d="M50 26q6 10 17 14c2 36-36 36-34 0q11-4 17-14z" fill="#f1ecff"/><path d="M42 44v4m16-4v4m-8 10v2" stroke="#16031f" stroke-width="7" stroke-linecap="round"/><path d="m50 6 6 6-6 6-6-6z" fill="#6dff9e"/>`;

export const kraken = svg`<path d="M32 56C28 82 6 78 10 62m32-2c2 30-18 34-20 24m46-28c4 26 26 22 22 6m-32-2c-2 30 18 34 20 24" fill="none" stroke="#b0308f" stroke-width="9" stroke-linecap="round"/>
  <ellipse cx="50" cy="38" rx="32" ry="31" fill="#c23caa"/><circle cx="50" cy="27" r="12" fill="#14e0c8"/><path d="m27 44 18 7c-4 12-20 7-18-7zm46 0-18 7c4 12 20 7 18-7z" fill="#ffd75e"/><path d="M36 48v8m28-8v8" stroke="#16031f" stroke-width="3"/>`;

export const tent = svg`<path d="M50 20V4l16 5-16 5" fill="#ffd75e" stroke="#ffd75e" stroke-width="2"/><path d="M50 18Q36 44 8 54l6 2v36h72V56l6-2Q64 44 50 18z" fill="#a81c3c"/>
  <path d="M50 18Q42 42 26 55v37h12V55zm0 0q8 24 24 37v37H62V55z" fill="#e8c4a8"/><path d="m50 62-11 30h22z" fill="#ffb347"/><path d="M9 55h82" stroke="#ffd75e" stroke-width="4" stroke-dasharray="0 9" stroke-linecap="round"/>`;

export const balloons = svg`<path d="m30 50 20 46 2-56m20 16L50 96" fill="none" stroke="#e8c4a8"/><ellipse cx="29" cy="37" rx="14" ry="17" fill="#8a4fe0"/><ellipse cx="72" cy="42" rx="14" ry="17" fill="#2fb89a"/><ellipse cx="52" cy="24" rx="15" ry="19" fill="#ff5470"/>`;

export const candles = svg`<path d="M24 52c0 22 52 22 52 0M50 44v46m-14 2h28" fill="none" stroke="#b08d4a" stroke-width="5" stroke-linecap="round"/>
  <path d="M24 34v18m26-26v20m26-12v18" stroke="#d8d8ea" stroke-width="8"/><path d="M24 16q9 14 0 16-9-2 0-16zM50 8q9 14 0 16-9-2 0-16zm26 8q9 14 0 16-9-2 0-16z" fill="#6dffc4"/>`;

export const mirror = svg`<path d="M50 80v12m-16 2h32" stroke="#b08d4a" stroke-width="5" stroke-linecap="round"/><ellipse cx="50" cy="44" rx="26" ry="36" fill="#3f5596" stroke="#b08d4a" stroke-width="6"/>
  <path d="m36 40 18-20m-16 34 26-28" stroke="#c4d4ff" stroke-width="3" opacity=".6"/><path d="M46 56v5m12-5v5" stroke="#f1ecff" stroke-width="5" stroke-linecap="round"/>`;

export const chest = svg`<path d="M16 50V38q0-16 16-16h36q16 0 16 16v12z" fill="#5e3a26"/><path d="M18 58q32-26 64 0z" fill="#ffd75e"/><path d="M14 56h72v32H14z" fill="#7a4a2c"/><path d="M28 56v32m44-32v32M50 56v14" stroke="#d9a63e" stroke-width="7"/>`;

export const anchor = svg`<g fill="none" stroke="#6fa3b0" stroke-width="7" stroke-linecap="round" transform="rotate(16 50 50)"><circle cx="50" cy="16" r="8"/><path d="M50 24v62M34 36h32M20 60c4 34 56 34 60 0m-64 8 4-10 10 6m54 4-4-10-10 6"/></g>`;

export const jellyfish = svg`<path d="M34 48q-8 14 0 22t-2 20m18-42q8 14 0 24t2 22m14-46q8 12 0 20t4 18" fill="none" stroke="#ff8af0" stroke-width="3" stroke-linecap="round" opacity=".7"/><path d="M20 48a30 34 0 0 1 60 0q-30 10-60 0z" fill="#ff8af0" opacity=".85"/>`;

/** A picture at `size`, with its top left corner at `x` and `y`. */
export const placed = (figure: SVGTemplateResult, x: number, y: number, size: number): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y}) scale(${size / 100})">${figure}</g>`;

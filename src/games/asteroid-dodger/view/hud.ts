import { css, type CSSResult, html } from 'lit';
import type { Hud } from '../../../element/presentation.ts';

const LESSON = html`<p class="lesson">Hold either side to steer<br />or use ← → or A D</p>`;

/** The score is in the picture. It changes many times a second, and here each change would cost a layout. */
export const hudOf = (best: number, teaching: boolean): Hud => ({
  stats: [{ label: 'Best', value: best }],
  overlay: teaching ? LESSON : undefined,
});

export const hudStyles: CSSResult = css`
  :host {
    --hud-text: #f7f5ff;
    --scenery: #0a0920;
    --caption-height: 0px;
  }
  .hud .stats dd {
    font-size: 16px;
    line-height: 20px;
  }
  .lesson {
    position: absolute;
    inset: auto 0 40%;
    font-size: clamp(14px, 2.4cqmin, 24px);
    text-align: center;
    text-shadow: 0 1px 3px #0a0920;
  }
`;

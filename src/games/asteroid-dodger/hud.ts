import { css, type CSSResult, html, type TemplateResult } from 'lit';
import type { Hud } from '../../element/presentation.ts';
import { lettering } from './art/font.ts';

/** Text in the game's own letters, one of whose pixels is 1em. Screen readers pass over it. */
export function pixelText(text: string): TemplateResult {
  const rows = lettering(text);
  const { length } = rows[0];
  const path = rows.map((row, y) =>
    row.replace(
      /\.*(#*)/g,
      (run, ink: string, x: number) => ink && `M${x + run.length} ${y}v1h-${ink.length}v-1`,
    ),
  );
  return html`<svg
    class="pixels"
    aria-hidden="true"
    viewBox="0 0 ${length} 7"
    width="${length}em"
    height="7em"
  >
    <path d=${path.join('')} />
  </svg>`;
}

const figure = (value: number): TemplateResult =>
  html`${pixelText(String(value))}<span class="unseen">${value}</span>`;

const LESSON = html`<p class="lesson">Hold either side to steer<br />or use ← → or A D</p>`;

export const hudOf = (score: number, best: number, teaching: boolean): Hud => ({
  stats: [
    { label: 'Score', value: figure(score) },
    { label: 'Best', value: figure(best) },
  ],
  overlay: teaching ? LESSON : undefined,
});

export const hudStyles: CSSResult = css`
  :host {
    --hud-text: #f7f5ff;
    --scenery: #0a0920;
    --caption-height: 0px;
  }
  .pixels {
    display: block;
    margin: auto;
    fill: currentColor;
  }
  dd .pixels {
    margin-top: 3px;
    font-size: 2px;
  }
  dd .unseen {
    line-height: 0;
  }
  .stats :first-child .pixels {
    color: #ffc23c;
    font-size: 3px;
  }
  .lesson {
    position: absolute;
    inset: auto 0 40%;
    font-size: 14px;
    text-align: center;
    text-shadow: 0 1px 3px #0a0920;
  }
`;

import { mdiMenu } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../../../core/format.ts';
import { iconButton } from '../../../element/hud.ts';
import type { EndScreenProps, EndScreen } from '../../../element/presentation.ts';
import { easeOut } from '../../../render/easing.ts';
import { lettering } from './art/font.ts';
import { STAR_SCORES } from '../rules/difficulty.ts';
import { COUNT_STEPS, gameOverStyles, MOTES } from './game-over.styles.ts';

export const STAR_RULE = `Stars at ${STAR_SCORES[0]}, ${STAR_SCORES[1]} and ${STAR_SCORES[2]} points`;

const STAR = 'M4 0h1v1h1v2h3v1H8v1H7v2h1v2H6V8H3v1H1V7h1V5H1V4H0V3h3V1h1z';

/** Text in the game's own letters, one of whose pixels is 1em. Screen readers pass over it. */
function pixelText(text: string): TemplateResult {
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

/** A strip of figures that CSS steps through, so the count needs no script and obeys reduced motion. */
const countUp = (score: number): TemplateResult[] =>
  Array.from({ length: COUNT_STEPS + 1 }, (_, step) =>
    pixelText(String(Math.round(score * easeOut(step / COUNT_STEPS)))),
  );

const star = (needed: number, score: number): TemplateResult =>
  html`<span class=${score >= needed ? 'won' : ''}
    ><svg viewBox="0 0 9 9"><path d=${STAR} /></svg>${needed}</span
  >`;

const render = ({
  score,
  isBest,
  stars,
  time,
  metrics,
  playAgain,
  openMenu,
}: EndScreenProps): TemplateResult => html`
  <div class="motes">${Array.from({ length: MOTES }, () => html`<i></i>`)}</div>
  <h2 id="title">${pixelText('GAME OVER')}<span class="unseen">Game over. ${score} points.</span></h2>
  <div class="tally"><div>${countUp(score)}</div></div>
  ${isBest ? html`<p class="best">${pixelText('NEW BEST!')}<span class="unseen">New best!</span></p>` : nothing}
  <div class="medals" role="img" aria-label="${stars} of 3 stars. ${STAR_RULE}">
    ${STAR_SCORES.map((needed) => star(needed, score))}
  </div>
  <dl>
    ${[
      ['Time', formatTime(time)],
      ['Near misses', metrics.grazes],
      ['Streak', metrics.streak],
    ].map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>
  <div class="again">
    ${iconButton('Menu', mdiMenu, openMenu)}
    <button class="primary" @click=${playAgain}>Play again</button>
  </div>
  <p class="hint">or press Space, or tap anywhere</p>
`;

export const gameOver: EndScreen = { delay: 1000, retryAfter: 500, styles: gameOverStyles, render };

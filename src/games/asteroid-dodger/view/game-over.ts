import { mdiMenu } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { common } from '../../../core/messages/common.ts';
import { formatTime } from '../../../core/format.ts';
import { iconButton } from '../../../element/hud.ts';
import type { EndScreenProps, EndScreen } from '../../../element/presentation.ts';
import { easeOut } from '../../../render/easing.ts';
import { pixelFont } from './art/font.ts';
import { gameOverMessages as m } from '../messages/game-over.ts';
import { infoMessages } from '../messages/info.ts';
import { STAR_SCORES } from '../rules/difficulty.ts';
import { COUNT_STEPS, gameOverStyles, SPARKS } from './game-over.styles.ts';

export const STAR_RULE = m.starRule({ one: STAR_SCORES[0], two: STAR_SCORES[1], three: STAR_SCORES[2] });

/** In pixels, for a script that the font lacks. */
const BANNER_SIZE = 18;

const STAR = 'M4 0h1v1h1v2h3v1H8v1H7v2h1v2H6V8H3v1H1V7h1V5H1V4H0V3h3V1h1z';

/** Text in the game's own letters, one of whose pixels is 1em. Screen readers pass over it. */
function pixelText(text: string): TemplateResult {
  const rows = pixelFont.rows(text, BANNER_SIZE);
  const { length } = rows[0];
  const scale = Math.min(1, 10 / rows.length);
  const path = rows.map((row, y) =>
    row.replace(
      /\.*(#*)/g,
      (run, ink: string, x: number) => ink && `M${x + run.length} ${y}v1h-${ink.length}v-1`,
    ),
  );
  return html`<svg
    class="pixels"
    aria-hidden="true"
    viewBox="0 0 ${length} ${rows.length}"
    width="${length * scale}em"
    height="${rows.length * scale}em"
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

const figure = (label: string, value: string | number): TemplateResult =>
  html`<div>
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;

const buttons = ({ t, touchOnly, playAgain, openMenu }: EndScreenProps): TemplateResult => html`
  <div class="again">
    ${iconButton(t(m.menu), mdiMenu, openMenu)}
    <button class="primary" @click=${playAgain}>${t(m.playAgain)}</button>
  </div>
  <p class="hint">${t(touchOnly ? m.tapToPlayAgain : m.playAgainHint)}</p>
`;

function render(ending: EndScreenProps): TemplateResult {
  const { score, isBest, best, stars, time, metrics, daily, t } = ending;
  return html`
    <div class="sparks">${Array.from({ length: SPARKS }, () => html`<i></i>`)}</div>
    ${daily?.heading}
    <h2 id="title">
      ${pixelText(t(m.titleBanner))}<span class="unseen">${t(m.titleWithScore({ score }))}</span>
    </h2>
    <div class="tally"><div>${countUp(score)}</div></div>
    ${isBest ? html`<p class="best">${pixelText(t(m.newBestBanner))}<span class="unseen">${t(m.newBest)}</span></p>` : html`<p class="to-beat">${t(m.best({ best }))}</p>`}
    <div class="medals" role="img" aria-label=${t(m.starsEarned({ stars, rule: STAR_RULE }))}>
      ${STAR_SCORES.map((needed) => star(needed, score))}
    </div>
    <dl>
      ${figure(t(common.time), formatTime(time))} ${figure(t(infoMessages.nearMisses), metrics.grazes)}
      ${figure(t(m.streak), metrics.streak)}
    </dl>
    ${daily?.footer ?? buttons(ending)}
  `;
}

export const gameOver: EndScreen = { delay: 1000, retryAfter: 1800, styles: gameOverStyles, render };

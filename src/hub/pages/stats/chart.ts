import { html, svg, type TemplateResult } from 'lit';
import { formatTime } from '../../../core/format.ts';
import { t } from '../../language.ts';
import { statsMessages as m } from '../../messages/stats.ts';
import './chart.css';

export interface Bar {
  label: string;
  value: number;
}

/** A few results keep to the left, and leave room for those to come. */
const FEWEST_SLOTS = 10;

/** The first round number that is no less than `value`, and whose half is whole. */
function ceilingOf(value: number): number {
  const step = 2 * 10 ** Math.max(0, String(Math.round(value)).length - 2);
  return Math.max(1, Math.ceil(value / step)) * step;
}

/** Scores, or a race's times in seconds, oldest first. It is laid out in percentages, so nothing in it stretches with its box. */
export function chart(bars: Bar[], areTimes = false): TemplateResult {
  const values = bars.map(({ value }) => value);
  const best = areTimes ? Math.min(...values) : Math.max(...values);
  const format = (value: number): string => (areTimes ? formatTime(value) : t.number(value));
  const average = Math.round(values.reduce((sum, value) => sum + value) / values.length);
  const top = ceilingOf(Math.max(...values));
  const slot = 100 / Math.max(bars.length, FEWEST_SLOTS);
  const y = (value: number): string => `${100 - (100 * value) / top}%`;
  const rule = (value: number, kind = ''): TemplateResult =>
    svg`<line class=${kind} x2="100%" y1=${y(value)} y2=${y(value)} />`;
  const tick = (value: number): TemplateResult =>
    svg`${rule(value)}<text x="-8" y=${y(value)} dy="4">${format(value)}</text>`;
  const column = ({ label, value }: Bar, index: number): TemplateResult =>
    svg`<rect class=${value === best ? 'best' : ''} x="${slot * (index + 0.15)}%" y=${y(value)}
      width="${slot * 0.7}%" height="${(100 * value) / top}%" rx="3"
    ><title>${t(m.chartBar({ run: label, score: format(value) }))}</title></rect>`;
  const [runs, latest] = [bars.length, values.at(-1)!];
  const summary = t(
    areTimes ? m.timeChartSummary({ runs, latest: format(latest) }) : m.chartSummary({ runs, latest }),
  );
  return html`
    <figure class="chart">
      <svg role="img" aria-label=${summary}>
        ${[0, top / 2, top].map(tick)} ${bars.map(column)} ${rule(average, 'average')}
      </svg>
      <figcaption class="row">
        <span class="key best">${t(areTimes ? m.fastest : m.highest)} <b>${format(best)}</b></span>
        <span class="key average">${t(m.average)} <b>${format(average)}</b></span>
      </figcaption>
    </figure>
    <details>
      <summary>${t(m.showAsList)}</summary>
      <ol class="scores">
        ${bars.map(({ label, value }) => html`<li>${t.parts(m.chartBar({ run: label, score: html`<b>${format(value)}</b>` }))}</li>`)}
      </ol>
    </details>
  `;
}

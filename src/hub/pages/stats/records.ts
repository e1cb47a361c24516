import { html, type TemplateResult } from 'lit';
import { localDay } from '../../../progress/days.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { type Result, runOf } from '../../../progress/records.ts';
import { allMetricsOf, metricValue } from '../../../progress/stats/ranking.ts';
import { starsOf } from '../../../progress/stats/scoring.ts';
import { labelOfMode } from '../../../progress/stats/statistics.ts';
import type { ModeRecord, PersonalBest } from '../../../progress/stats/types.ts';
import { shortDay, starRating } from '../../components/progress-parts.ts';
import { t } from '../../language.ts';
import { appMessages } from '../../messages/app.ts';
import { statsMessages as m } from '../../messages/stats.ts';
import { chart } from './chart.ts';
import { leaderboard, watchLink } from './leaderboard.ts';
import { formatValue } from './parts.ts';
import './records.css';

/** What tells a run from the others of its mode: its daily, its level, or else when it was played. */
export function nameOf({ setup, date, day }: Result): string {
  if (!day && setup.level) return t(appMessages.level({ level: setup.level }));
  return shortDay(day ?? localDay(new Date(date)));
}

const watchHash = (result: Result): string =>
  `#/${result.game}?${new URLSearchParams({ watch: runOf(result) })}`;

const bestItem = ({ key, label, value, result }: PersonalBest): TemplateResult => html`
  <li>
    <p><b>${formatValue(key, value)}</b> <span class="muted">${t(label)}</span></p>
    ${watchLink(watchHash(result), m.watchBest({ metric: label }))}
  </li>
`;

function topRuns(manifest: GameManifest, { mode, leaders }: ModeRecord): TemplateResult {
  const metrics = allMetricsOf(manifest);
  return leaderboard({
    caption: m.bestRunsCaption({ game: manifest.title, mode: labelOfMode(manifest, mode) }),
    subject: m.run,
    columns: manifest.ranking.map((key) => metrics[key].label),
    rows: leaders.map((result, index) => ({
      rank: index + 1,
      name: nameOf(result),
      note: result.interim
        ? result.milestone
          ? t(m.underWay)
          : t(m.whileItCounted)
        : starRating(starsOf(result)),
      values: manifest.ranking.map((key) => formatValue(key, metricValue(result, key))),
      watch: watchHash(result),
    })),
  });
}

function recentRuns({ modes, daily }: GameManifest, { mode, recent }: ModeRecord): TemplateResult {
  // The daily is no mode of the game's.
  const countsDownFrom = modes[mode]?.countsDownFrom;
  const areTimes = Boolean(countsDownFrom ?? daily.timed);
  const bars = recent.toReversed().map((result) => {
    const { score, time } = result.report;
    return {
      label: nameOf(result),
      value: countsDownFrom ? countsDownFrom - score : areTimes ? time : score,
    };
  });
  return html`<section class="panel">
    <h3>${t(areTimes ? m.recentTimes : m.recentScores)}</h3>
    ${chart(bars, areTimes)}
  </section>`;
}

/** The leaderboard, the chart and the bests of a mode that has ranked runs. */
export const records = (manifest: GameManifest, record: ModeRecord): TemplateResult => html`
  <div class="records">
    ${recentRuns(manifest, record)}
    <section class="panel top-runs">
      <h3>${t(m.leaderboard)}</h3>
      ${topRuns(manifest, record)}
    </section>
    <section class="panel">
      <h3>${t(m.personalBests)}</h3>
      <ul class="columns bests">
        ${record.bests.map(bestItem)}
      </ul>
    </section>
  </div>
`;

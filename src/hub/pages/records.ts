import { html, type TemplateResult } from 'lit';
import { localDay } from '../../progress/career/days.ts';
import { starsOf } from '../../progress/career/contests.ts';
import { measuresOf, valueOf } from '../../progress/career/ranking.ts';
import { labelOfMode } from '../../progress/career/statistics.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import type { Best, ModeRecord } from '../../progress/career/types.ts';
import type { Result } from '../../progress/records.ts';
import { chart } from './chart.ts';
import { leaderboard, watchLink } from './leaderboard.ts';
import { formatValue, shortDay, starRating, watchHash } from './parts.ts';
import './records.css';

/** What tells a run from the others of its mode: its daily, its level, or else when it was played. */
export function nameOf({ setup, date, day }: Result): string {
  if (!day && setup.level) return `Level ${setup.level}`;
  return shortDay(day ?? localDay(new Date(date)));
}

const bestItem = ({ key, label, value, result }: Best): TemplateResult => html`
  <li>
    <p><b>${formatValue(key, value)}</b> <span class="muted">${label}</span></p>
    ${watchLink(watchHash(result), `your best for ${label}`)}
  </li>
`;

function topRuns(manifest: GameManifest, { mode, leaders }: ModeRecord): TemplateResult {
  const measures = measuresOf(manifest);
  return leaderboard({
    caption: `Your best runs in ${manifest.title}, ${labelOfMode(manifest, mode)}`,
    subject: 'Run',
    columns: manifest.ranking.map((key) => measures[key].label),
    rows: leaders.map((result, index) => ({
      rank: index + 1,
      name: nameOf(result),
      note: result.interim
        ? result.milestone
          ? 'Under way'
          : 'While it counted'
        : starRating(starsOf(result)),
      values: manifest.ranking.map((key) => formatValue(key, valueOf(result, key))),
      watch: watchHash(result),
    })),
  });
}

/** The leaderboard, the chart and the bests of a mode that has ranked runs. */
export const records = (manifest: GameManifest, record: ModeRecord): TemplateResult => html`
  <div class="records">
    <section class="panel">
      <h3>Recent scores</h3>
      ${chart(record.recent.toReversed().map((result) => ({ label: nameOf(result), value: result.report.score })))}
    </section>
    <section class="panel top-runs">
      <h3>Leaderboard</h3>
      ${topRuns(manifest, record)}
    </section>
    <section class="panel">
      <h3>Personal bests</h3>
      <ul class="columns bests">
        ${record.bests.map(bestItem)}
      </ul>
    </section>
  </div>
`;

import { html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../../core/format.ts';
import type { BoardPage, BoardRow } from '../../progress/board-protocol.ts';
import { measuresOf } from '../../progress/career/ranking.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { leaderboard, type Row } from '../pages/leaderboard.ts';
import { formatValue } from '../pages/parts.ts';
import { rivalHash } from './boards.ts';
import { rowsOf } from './rows.ts';

/** A server's board as a table. */
export function worldTable(manifest: GameManifest, page: BoardPage, caption: string): TemplateResult {
  const measures = measuresOf(manifest);
  const columns = page.ranking.map((key) => (key === 'stars' ? 'Stars' : (measures[key]?.label ?? key)));

  function show({ rank, nickname, you, values: numbers, seconds, replay }: BoardRow): Row {
    const values = page.ranking.map((key, index) => formatValue(key, numbers[index] ?? 0));
    const watch = replay && rivalHash(manifest.tag, page, replay);
    // A phone has room for one column, and shows the others under the name.
    const folded = columns
      .slice(1)
      .map((label, index) => html`<span class="folded">${label} ${values[index + 1]}</span> `);
    const time = seconds === undefined ? nothing : html`<span>${formatTime(seconds)} unverified</span>`;
    const row = { rank, name: nickname, own: you, values, note: html`${folded}${time}` };
    if (!watch) return { ...row, locked: 'Finish this run’s daily to watch it' };
    return { ...row, watch, challenge: `${watch}&challenge` };
  }

  const rows = rowsOf(page).map(({ row, afterGap }) => Object.assign(show(row), { afterGap }));
  return leaderboard({ caption, subject: 'Player', columns, rows });
}

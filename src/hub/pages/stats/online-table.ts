import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { formatTime } from '../../../core/format.ts';
import { common } from '../../../core/messages/common.ts';
import type { LeaderboardPage, LeaderboardRow } from '../../../progress/board-protocol.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { allMetricsOf } from '../../../progress/stats/ranking.ts';
import { t } from '../../language.ts';
import { boardReplayHash } from '../../leaderboards/api.ts';
import { appMessages } from '../../messages/app.ts';
import { statsMessages as m } from '../../messages/stats.ts';
import { leaderboard, type TableRow } from './leaderboard.ts';
import { rowsOf } from './online-rows.ts';
import { formatValue } from './parts.ts';

/** The label of a key that a board ranks by. A newer server may name one that this version lacks. */
export const rankingLabel = (manifest: GameManifest, key: string): Message =>
  key === 'stars'
    ? appMessages.stars
    : (allMetricsOf(manifest)[key]?.label ?? common.verbatim({ text: key }));

/** A server's board as a table. */
export function onlineTable(manifest: GameManifest, page: LeaderboardPage, caption: Message): TemplateResult {
  const columns = page.ranking.map((key) =>
    key === 'time' ? m.unverifiedTimes : rankingLabel(manifest, key),
  );

  function show({ rank, nickname, you, values: numbers, seconds, replay }: LeaderboardRow): TableRow {
    const values = page.ranking.map((key, index) => formatValue(key, numbers[index] ?? 0));
    const watch = replay && boardReplayHash(manifest.tag, page, replay);
    // A phone has room for one column, and shows the others under the name.
    const folded = columns
      .slice(1)
      .map((label, index) => html`<span class="folded">${t(label)} ${values[index + 1]}</span> `);
    const time =
      seconds === undefined || page.ranking.includes('time')
        ? nothing
        : html`<span>${t(m.unverifiedTime({ time: formatTime(seconds) }))}</span>`;
    const row = { rank, name: nickname, isNickname: true, own: you, values, note: html`${folded}${time}` };
    if (!watch) return { ...row, locked: m.replayLocked };
    return { ...row, watch, challenge: `${watch}&challenge` };
  }

  const rows = rowsOf(page).map(({ row, afterGap }) => Object.assign(show(row), { afterGap }));
  return leaderboard({ caption, subject: m.player, columns, rows });
}

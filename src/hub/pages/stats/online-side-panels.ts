// The panels beside a server's leaderboard.
import { html, nothing, type TemplateResult } from 'lit';
import type { Message, Param } from '../../../core/catalogue.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { addsUp, type Leaderboard, rankingOf } from '../../../progress/leaderboards.ts';
import { serverMessage } from '../../../progress/server-message.ts';
import { connection } from '../../cloud/connection.ts';
import { textButton } from '../../components/buttons.ts';
import type { Tasks } from '../../components/panels.ts';
import { t } from '../../language.ts';
import { optInButtons, whatIsPublic } from '../../leaderboards/opt-in.ts';
import { sendAgain, uploader } from '../../leaderboards/uploads.ts';
import { statsMessages as m } from '../../messages/stats.ts';
import { rankingLabel } from './online-table.ts';
import { nameOf } from './records.ts';

const REFUSALS_SHOWN = 5;

function ruleOf(manifest: GameManifest, board: Leaderboard): Message {
  if (!board.mode && addsUp(manifest, board)) return m.ranksByStars;
  const metrics = rankingOf(manifest, board)
    .map((key): Param => html`<span class="metric-name">${t(rankingLabel(manifest, key))}</span>`)
    .reduce((first, next) => m.thenBy({ first, next }));
  if (board.mode) return m.ranksByLevels({ mode: manifest.modes[board.mode].label, metrics });
  if (board.period === 'daily') return m.ranksByDaily({ metrics });
  return m.ranksByMode({ mode: manifest.modes[manifest.boards.mode!].label, metrics });
}

export const rankingPanel = (manifest: GameManifest, board: Leaderboard): TemplateResult =>
  html`<section class="panel">
    <h3>${t(m.howItRanks)}</h3>
    <p>${t.parts(ruleOf(manifest, board))} ${t(m.ties)}</p>
    ${rankingOf(manifest, board).includes('time') ? html`<p>${t(m.timeIsUnverified)}</p>` : nothing}
    <p class="muted">${t(m.whatRankProves)}</p>
  </section>`;

function refusals(manifest: GameManifest): TemplateResult | typeof nothing {
  const refused = uploader.refused
    .filter(({ result }) => result.game === manifest.tag)
    .toSorted((a, b) => b.result.date - a.result.date);
  if (refused.length === 0) return nothing;
  return html`<details>
    <summary>${t(m.notRanked({ count: refused.length }))}</summary>
    <ul>
      ${refused.slice(0, REFUSALS_SHOWN).map(({ result, reply }) => html`<li><b>${nameOf(result)}</b> ${t(serverMessage(reply.reason, reply.refusal!))}</li>`)}
    </ul>
    ${textButton(m.sendAgain, () => sendAgain(refused))}
  </details>`;
}

function progressOf(manifest: GameManifest): Message {
  if (uploader.awaitsSync) return m.awaitsSync;
  const waiting = uploader.waiting.filter(({ game }) => game === manifest.tag).length;
  if (waiting === 0) return m.nothingWaiting;
  if (!uploader.cause) return m.sending({ count: waiting });
  return m.waiting({ count: waiting, cause: uploader.cause });
}

function runsOf(manifest: GameManifest, tasks: Tasks): TemplateResult {
  const { session, dormant } = connection;
  if (!session) {
    return html`<p>${t(m.runsStayHere)}</p>
      <a class="button filled" href="#/cloud">${dormant ? t(m.goBack) : t(m.setUpSync)}</a>`;
  }
  const sending = html`<p role="status">${t(progressOf(manifest))}</p>
    ${refusals(manifest)}`;
  return html`${session.account.leaderboards ? sending : nothing}
    <p>${t.parts(whatIsPublic(session))}</p>
    ${optInButtons(tasks, session)}`;
}

export const yourRunsPanel = (manifest: GameManifest, tasks: Tasks): TemplateResult =>
  html`<section class="panel">
    <h3>${t(m.yourRuns)}</h3>
    ${runsOf(manifest, tasks)}
  </section>`;

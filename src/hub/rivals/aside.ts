// What stands beside a server's board.
import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../../core/counted.ts';
import { type Period, rankingOf, sumsStars } from '../../progress/boards.ts';
import { measuresOf } from '../../progress/career/ranking.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { connection } from '../cloud/connection.ts';
import type { Tasks } from '../pages/panels.ts';
import { nameOf } from '../pages/records.ts';
import { choiceButtons, whatIsPublic } from './choice.ts';
import { courier, sendAgain } from './post.ts';

const REFUSALS_SHOWN = 5;

function ruleOf(manifest: GameManifest, period: Period): string {
  if (sumsStars(manifest, period)) return 'Stars from levels and dailies add up, with your best try at each.';
  const measures = measuresOf(manifest);
  const keys = rankingOf(manifest, period).map((key) => (measures[key]?.label ?? key).toLowerCase());
  const where = period === 'daily' ? 'at the daily' : `in ${manifest.modes[manifest.boards.mode!].label}`;
  return `Your best try ${where} counts, by ${keys.join(', then ')}.`;
}

export const about = (manifest: GameManifest, period: Period): TemplateResult =>
  html`<section class="panel">
    <h3>How it ranks</h3>
    <p>${ruleOf(manifest, period)} Equal runs share a rank.</p>
    <p class="muted">
      The server plays every run again, so a rank proves a legal run on standard settings. It cannot prove who
      played it, or how long they thought.
    </p>
  </section>`;

function refusals(manifest: GameManifest): TemplateResult | typeof nothing {
  const refused = courier.refused
    .filter(({ result }) => result.game === manifest.tag)
    .toSorted((a, b) => b.result.date - a.result.date);
  if (refused.length === 0) return nothing;
  return html`<details>
    <summary>${counted(refused.length, 'run')} not ranked</summary>
    <ul>
      ${refused.slice(0, REFUSALS_SHOWN).map(({ result, answer }) => html`<li><b>${nameOf(result)}</b> ${answer.refusal}</li>`)}
    </ul>
    <button class="button" @click=${() => sendAgain(refused)}>Send again</button>
  </details>`;
}

function progressOf(manifest: GameManifest): string {
  if (courier.awaitsSync) return 'Your best runs will be sent once this device has synced.';
  const waiting = courier.waiting.filter(({ game }) => game === manifest.tag).length;
  if (waiting === 0) return 'Nothing is waiting. Your best runs are sent by themselves.';
  if (!courier.cause) return `Sending ${counted(waiting, 'run')}…`;
  return `${counted(waiting, 'run')} waiting to be sent. ${courier.cause}`;
}

function runsOf(manifest: GameManifest, tasks: Tasks): TemplateResult {
  const { session, dormant } = connection;
  if (!session) {
    return html`<p>
        They stay on this device. With sync on, you can choose to have your best ones ranked here, under a
        nickname.
      </p>
      <a class="button filled" href="#/cloud">${dormant ? 'Go back to your account' : 'Set up sync'}</a>`;
  }
  const sending = html`<p role="status">${progressOf(manifest)}</p>
    ${refusals(manifest)}`;
  return html`${session.account.leaderboards ? sending : nothing}
    <p>${whatIsPublic(session)}</p>
    ${choiceButtons(tasks, session)}`;
}

export const yourRuns = (manifest: GameManifest, tasks: Tasks): TemplateResult =>
  html`<section class="panel">
    <h3>Your runs</h3>
    ${runsOf(manifest, tasks)}
  </section>`;

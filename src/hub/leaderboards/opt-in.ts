// The choice to be on the leaderboards, which the Cloud page and the online boards both offer.
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { account } from '../cloud/account.ts';
import type { Session } from '../cloud/session.ts';
import { confirmButton, type Tasks } from '../components/panels.ts';
import { serverName } from '../components/text.ts';
import { t } from '../language.ts';
import { cloudMessages as m } from '../messages/cloud.ts';

const TASK = 'leaderboards';

const LEAVE = {
  action: m.leaveBoards,
  title: m.leaveBoardsTitle,
  text: m.leaveBoardsText,
  no: m.stayOnBoards,
};

export function whatIsPublic({ account: { leaderboards }, server }: Session): Message {
  const host = serverName(server);
  if (leaderboards) return m.publicJoined({ host });
  const offer = m.publicOffer({ host });
  // An account from before there was a choice may have rows.
  return leaderboards === false ? m.publicDeclined({ offer }) : m.publicUndecided({ offer });
}

export function optInButtons(tasks: Tasks, { account: { leaderboards } }: Session): TemplateResult {
  const choose = (joins: boolean) => (): void =>
    tasks.runUnlessBusy(TASK, () => account.chooseLeaderboards(joins));
  const offer = html`<button class="button filled" @click=${choose(true)}>${t(m.joinBoards)}</button>
    ${leaderboards === false ? nothing : html`<button class="button" @click=${choose(false)}>${t(m.stayOffBoards)}</button>`}`;
  return html`<div class="row">${leaderboards ? confirmButton(LEAVE, [m.leave, choose(false)]) : offer}</div>
    ${tasks.status(TASK)}`;
}

// The choice to be on the leaderboards, which the Cloud page and the online boards both offer.
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { account } from '../cloud/account.ts';
import type { Session } from '../cloud/session.ts';
import { textButton } from '../components/buttons.ts';
import { confirmButton, type Tasks } from '../components/panels.ts';
import { serverName } from '../components/text.ts';
import { cloudMessages as m, leaveBoardsQuestion } from '../messages/cloud.ts';

const TASK = 'leaderboards';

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
  const offer = html`${textButton(m.joinBoards, choose(true), 'filled')}
  ${leaderboards === false ? nothing : textButton(m.stayOffBoards, choose(false))}`;
  return html`<div class="row">
      ${leaderboards ? confirmButton(leaveBoardsQuestion, choose(false)) : offer}
    </div>
    ${tasks.status(TASK)}`;
}

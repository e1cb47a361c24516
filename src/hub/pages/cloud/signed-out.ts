// The page while sync is off.
import {
  mdiAccountArrowLeftOutline,
  mdiCellphoneLink,
  mdiCloudUploadOutline,
  mdiKeyVariant,
  mdiLockOutline,
  mdiServerOutline,
} from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { account } from '../../cloud/account.ts';
import { connection } from '../../cloud/connection.ts';
import type { Session } from '../../cloud/session.ts';
import { textButton } from '../../components/buttons.ts';
import { confirmButton, panel, type Tasks } from '../../components/panels.ts';
import { boldName, serverName } from '../../components/text.ts';
import { appMessages } from '../../messages/app.ts';
import { cloudMessages as m, forgetAccountQuestion } from '../../messages/cloud.ts';
import { type Field, textForm } from './form.ts';

const INVITATION: Field = { label: m.invitationCode, example: m.invitationExample, kind: 'code' };

export const serverPanel = (tasks: Tasks): TemplateResult =>
  panel(
    mdiServerOutline,
    m.nameServerTitle,
    m.nameServerText,
    textForm(
      tasks,
      { label: m.serverAddress, action: m.useServer, example: m.serverExample, kind: 'url', filled: true },
      (typed) => account.nameServer(typed),
    ),
  );

/** It stands in for the other ways in, so that nobody makes a second account by accident. */
export const dormantPanel = (tasks: Tasks, { account: { nickname }, server }: Session): TemplateResult =>
  html`<div class="lead">
    ${panel(
      mdiAccountArrowLeftOutline,
      m.goBackTitle,
      m.goBackText({ nickname: boldName(nickname), host: serverName(server) }),
      html`<div class="row">
          ${textButton(m.turnBackOn, () => tasks.runUnlessBusy('go-back', () => account.goBack()), 'filled')}
          ${confirmButton(forgetAccountQuestion, () => tasks.runUnlessBusy('leave', () => account.forget()))}
        </div>
        ${tasks.status('go-back')}`,
    )}
  </div>`;

function signUpPanel(tasks: Tasks, server: string): TemplateResult {
  const host = serverName(server);
  const action = m.turnOn;
  if (account.signUps === 'closed') {
    return panel(
      mdiLockOutline,
      m.closedTitle,
      m.closedText({ host }),
      html`${textButton(m.checkAgain, () => tasks.runUnlessBusy(action.code, () => account.checkSignUps()))}
      ${tasks.status(action.code)}`,
    );
  }
  const text = m.signUpText({ host });
  const second = account.signUps === 'invite' ? INVITATION : undefined;
  return panel(
    mdiCloudUploadOutline,
    m.signUpTitle,
    second ? appMessages.twoSentences({ first: text, second: m.needsInvitation }) : text,
    textForm(tasks, { label: m.nickname, action, kind: 'name', filled: true, second }, (nickname, invite) =>
      account.create(nickname, invite),
    ),
  );
}

export const startPanels = (tasks: Tasks, server: string): TemplateResult => html`
  <div class="lead">${signUpPanel(tasks, server)}</div>
  ${panel(
    mdiCellphoneLink,
    m.joinTitle,
    m.joinText,
    textForm(tasks, { label: m.joinCode, action: m.join, example: m.joinExample, kind: 'code' }, (typed) =>
      account.enter('join', typed),
    ),
  )}
  ${panel(
    mdiKeyVariant,
    m.recoverTitle,
    m.recoverText,
    textForm(tasks, { label: m.recoveryCode, action: m.recover, kind: 'code' }, (typed) =>
      account.enter('recover', typed),
    ),
  )}
  ${connection.ownServer ? nothing : html`<div class="lead">${textButton(m.forgetServer({ host: new URL(server).host }), () => connection.nameServer())}</div>`}
`;

// The page while sync is on.
import { mdiAccountOutline, mdiDevices, mdiPodium } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Message } from '../../../core/catalogue.ts';
import type { Device } from '../../../progress/protocol.ts';
import { account } from '../../cloud/account.ts';
import { connection } from '../../cloud/connection.ts';
import type { Session } from '../../cloud/session.ts';
import { syncStatus } from '../../cloud/sync-status.ts';
import { textButton } from '../../components/buttons.ts';
import { confirmButton, panel, type Tasks } from '../../components/panels.ts';
import { boldName, serverName } from '../../components/text.ts';
import { t } from '../../language.ts';
import { optInButtons, whatIsPublic } from '../../leaderboards/opt-in.ts';
import {
  cloudMessages as m,
  deleteAccountQuestion,
  replaceCodeQuestion,
  turnOffQuestion,
} from '../../messages/cloud.ts';
import { onlineCode } from '../../online.ts';
import { invitePanel, recoveryCodePanel } from './codes.ts';
import { textForm } from './form.ts';

const syncNow = (): Promise<void> =>
  onlineCode.sync().then(
    (engine) => engine.syncNow(),
    () => location.reload(),
  );

function statePanel({ account: { nickname }, server }: Session): TemplateResult {
  const { icon, title } = syncStatus()!;
  const { cause, progress } = connection.sync;
  return panel(
    icon,
    title,
    m.signedInAs({ nickname: boldName(nickname), host: serverName(server) }),
    html`<p class="cause" role="status">${cause && t(cause)}</p>
      ${progress === undefined ? nothing : html`<progress value=${progress} aria-label=${t(m.syncProgress)}></progress>`}
      ${textButton(m.syncNow, syncNow)}`,
  );
}

function devicesPanel(tasks: Tasks, session: Session, devicesError?: Message): TemplateResult {
  const row = (device: Device): TemplateResult => {
    const added = t.date(device.created, { dateStyle: 'medium', timeStyle: 'short' });
    const question = {
      action: m.signOut,
      label: m.signOutLabel({ device: device.name, added }),
      title: m.signOutTitle({ device: device.name }),
      text: m.signOutText({ added }),
      no: m.keepSignedIn,
      yes: m.signItOut,
    };
    const signOut = (): void => tasks.runUnlessBusy('sign-out', () => account.signOut(device));
    return html`<li>
      <p><b translate="no">${device.name}</b> <small class="muted">${t(m.added({ added }))}</small></p>
      ${device.id === session.device ? html`<span class="muted">${t(m.thisDevice)}</span>` : confirmButton(question, signOut)}
    </li>`;
  };
  return panel(
    mdiDevices,
    m.devices,
    devicesError ? m.devicesNotListed({ cause: devicesError }) : m.devicesText,
    html`<ul class="devices">
        ${repeat(account.devices ?? [], ({ id }) => id, row)}
      </ul>
      ${tasks.status('sign-out')}`,
  );
}

const accountPanel = (tasks: Tasks, session: Session): TemplateResult =>
  panel(
    mdiAccountOutline,
    m.account,
    session.account.nameFixed
      ? m.nicknameFixed({ nickname: boldName(session.account.nickname) })
      : m.nicknameText,
    html`${session.account.nameFixed ? nothing : textForm(tasks, { label: m.nickname, action: m.rename, value: session.account.nickname, kind: 'name' }, (typed) => account.rename(typed))}
      <div class="row">
        ${confirmButton(replaceCodeQuestion, () => tasks.runUnlessBusy('account', () => account.replaceRecoveryCode()))}
        ${confirmButton(turnOffQuestion, () => void tasks.run('leave', () => account.turnOff()))}
        ${confirmButton(deleteAccountQuestion, () => void tasks.run('leave', () => account.delete()))}
      </div>
      ${tasks.status(['account', 'leave'])}`,
  );

/** `devicesError` is why the devices could not be listed, if so. */
export const accountPanels = (tasks: Tasks, session: Session, devicesError?: Message): TemplateResult => html`
  ${account.recoveryCode ? html`<div class="lead">${recoveryCodePanel(tasks, account.recoveryCode, session.server)}</div>` : nothing}
  ${statePanel(session)} ${invitePanel(tasks, session.server)}
  ${panel(mdiPodium, m.leaderboards, whatIsPublic(session), optInButtons(tasks, session))}
  ${accountPanel(tasks, session)} ${devicesPanel(tasks, session, devicesError)}
`;

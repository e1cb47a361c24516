// The two codes: one that brings an account back, and one that lets a device in.
import { mdiKeyVariant, mdiQrcode } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { linkTo } from '../../../core/link.ts';
import { copy } from '../../../element/copy.ts';
import { account } from '../../cloud/account.ts';
import { connection } from '../../cloud/connection.ts';
import { textButton } from '../../components/buttons.ts';
import { panel, type Tasks } from '../../components/panels.ts';
import { saveAction } from '../../components/save-action.ts';
import { t } from '../../language.ts';
import { cloudMessages as m } from '../../messages/cloud.ts';
import type { ActionResult } from '../../state/action-result.ts';
import { qrCode } from './qr.ts';

const FILE = 'pocket-arcade-recovery-code.txt';

export async function copyCode(code: string): Promise<ActionResult> {
  if (await copy(code)) return { message: m.copied };
  return { message: m.notCopied, failed: true };
}

function save(code: string, server: string): Promise<ActionResult> {
  const text = `${t(m.recoveryFileTitle({ server }))}\n\n${code}\n`;
  return saveAction(new File([text], FILE, { type: 'text/plain' }));
}

function hideCode(): Promise<ActionResult> {
  account.recoveryCode = undefined;
  return Promise.resolve({});
}

export const recoveryCodePanel = (tasks: Tasks, code: string, server: string): TemplateResult =>
  panel(
    mdiKeyVariant,
    m.keepCodeTitle,
    m.keepCodeText,
    html`<p class="code" translate="no">
        ${code.split(/(?<=-)/).map((group) => html`<span>${group}</span>`)}
      </p>
      <div class="row">
        ${textButton(m.copy, () => tasks.run('keep', () => copyCode(code)))}
        ${textButton(m.saveAsFile, () => tasks.run('keep', () => save(code, server)))}
        ${textButton(m.kept, () => tasks.run('keep', hideCode), 'filled')}
      </div>
      ${tasks.status('keep')}`,
  );

/** The code is in the fragment, which a browser sends to no server. */
const joinLink = (code: string, server: string): string =>
  linkTo(`${location.origin}${location.pathname}#/cloud`, {
    join: code,
    ...(server !== connection.ownServer && { server }),
  });

export function invitePanel(tasks: Tasks, server: string): TemplateResult {
  const { invitation } = account;
  const minutes = invitation ? Math.ceil((invitation.until - performance.now()) / 60_000) : 0;
  const live = invitation && minutes > 0 ? invitation : undefined;
  const idle = invitation ? m.codeExpired : m.addDeviceText;
  return panel(
    mdiQrcode,
    m.addDevice,
    live ? m.scanCode : idle,
    html`${
      live &&
      html`<div class="pairing">
        <a href=${joinLink(live.code, server)}>${qrCode(joinLink(live.code, server))}</a>
        <div>
          <p class="code" translate="no" role="status">${live.code}</p>
          <p class="muted">${t(m.codeLasts({ minutes }))}</p>
        </div>
      </div>`
    }
    ${textButton(invitation ? m.newCode : m.addDevice, () => tasks.runUnlessBusy('invite', () => account.invite()), live ? '' : 'filled')}
    ${tasks.status('invite')}`,
  );
}

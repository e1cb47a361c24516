// The page that a join link opens.
import { mdiCellphoneLink } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { common } from '../../../core/messages/common.ts';
import { account } from '../../cloud/account.ts';
import { serverAddress } from '../../cloud/address.ts';
import { connection } from '../../cloud/connection.ts';
import { causeOf } from '../../cloud/error.ts';
import { textButton } from '../../components/buttons.ts';
import { panel, type Tasks } from '../../components/panels.ts';
import { bold, serverName } from '../../components/text.ts';
import { isIosBrowser } from '../../installation.ts';
import { accountMessages } from '../../messages/account.ts';
import { appMessages } from '../../messages/app.ts';
import { cloudMessages as m } from '../../messages/cloud.ts';
import { frameMessages } from '../../messages/frame.ts';
import { copyCode } from './codes.ts';
import { dormantPanel } from './signed-out.ts';

const LONGEST_CODE = 20;

const close = (): void => location.replace('#/cloud');

const refusal = (why: Message): TemplateResult =>
  panel(mdiCellphoneLink, m.linkRefused, why, textButton(common.close, close));

export const cutLinkPanel = (): TemplateResult => refusal(accountMessages.linkCutShort);

/** A code works once, and the installed app would gain nothing from its use here. */
function installedAppPanel(tasks: Tasks, query: URLSearchParams, server: string): TemplateResult {
  const code = query.get('join')!.slice(0, LONGEST_CODE);
  const first = m.typeInApp({ cloud: bold(frameMessages.cloud), join: bold(m.joinTitle) });
  const naming = m.nameServerFirst({ host: html`<b>${serverName(server)}</b>` });
  const steps = server === connection.ownServer ? first : appMessages.twoSentences({ first, second: naming });
  return panel(
    mdiCellphoneLink,
    m.typeInAppTitle,
    appMessages.twoSentences({ first: steps, second: m.onlyYourDevice }),
    html`<p class="code" translate="no">${code}</p>
      <div class="row">
        ${textButton(m.copyCode, () => tasks.run('copy', () => copyCode(code)), 'filled')}
        ${textButton(m.joinHere, () => location.replace(`#/cloud?${query}&here`))}
      </div>
      ${tasks.status('copy')}`,
  );
}

/** A link may come from anybody, so nothing is sent, and no server is called, until the player agrees. */
export function joinLinkPanel(tasks: Tasks, query: URLSearchParams): TemplateResult {
  let server: string;
  try {
    server = serverAddress(query.get('server') ?? connection.server ?? '', location.protocol);
  } catch (error) {
    return refusal(m.linkHasNoServer({ cause: causeOf(error) }));
  }
  if (isIosBrowser() && !query.has('here')) return installedAppPanel(tasks, query, server);
  if (connection.session) return refusal(m.alreadyOn);
  if (connection.dormant) return dormantPanel(tasks, connection.dormant);
  const code = query.get('join')!;
  const join = (): void =>
    tasks.runUnlessBusy('join', async () => {
      const result = await account.enter('join', code, server);
      if (!result.failed) close();
      return result;
    });
  return panel(
    mdiCellphoneLink,
    m.linkTitle,
    m.linkText({ host: html`<b>${serverName(server)}</b>` }),
    html`<p class="code" translate="no">${code.slice(0, LONGEST_CODE)}</p>
      <div class="row">
        ${textButton(m.joinAndSync, join, 'filled')} ${textButton(appMessages.notNow, close)}
      </div>
      ${tasks.status('join')}`,
  );
}

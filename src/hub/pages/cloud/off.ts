// The page while sync is off.
import { mdiCellphoneLink, mdiCloudUploadOutline, mdiKeyVariant, mdiServerOutline } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { account } from '../../cloud/account.ts';
import { serverAddress } from '../../cloud/address.ts';
import { connection } from '../../cloud/connection.ts';
import { causeOf } from '../../cloud/error.ts';
import { panel, type Tasks } from '../panels.ts';
import { act, entry, hostOf } from './controls.ts';

export const serverPanel = (tasks: Tasks): TemplateResult =>
  panel(
    mdiServerOutline,
    'Name a server',
    'This copy of the arcade has no server, and needs none. If you or a friend run one, it can keep your devices in step and rank your scores. Naming it sends none of your progress.',
    entry(
      tasks,
      {
        label: 'Server address',
        action: 'Use this server',
        example: 'arcade.example.com',
        kind: 'url',
        filled: true,
      },
      (typed) => account.nameServer(typed),
    ),
  );

export const startPanels = (tasks: Tasks, server: string): TemplateResult => html`
  <div class="lead">
    ${panel(
      mdiCloudUploadOutline,
      'Play on every device',
      `Start a level on your phone and finish it on your laptop. There is no email or password. Nothing leaves this device until you turn sync on; then your progress, settings and custom levels go to ${hostOf(server)}, and its leaderboards show your nickname.`,
      entry(tasks, { label: 'Nickname', action: 'Turn on sync', kind: 'name', filled: true }, (typed) =>
        account.create(typed),
      ),
    )}
  </div>
  ${panel(
    mdiCellphoneLink,
    'Join your other device',
    'Choose Add a device there. You keep the progress of both.',
    entry(
      tasks,
      { label: 'Code from the other device', action: 'Join', example: 'XXXX-XXXX', kind: 'code' },
      (typed) => account.enter('join', typed),
    ),
  )}
  ${panel(
    mdiKeyVariant,
    'Recover your progress',
    'For a device that is new or wiped, when you have no other.',
    entry(tasks, { label: 'Recovery code', action: 'Recover', kind: 'code' }, (typed) =>
      account.enter('recover', typed),
    ),
  )}
  ${connection.ownServer ? nothing : html`<div class="lead"><button class="button" @click=${() => connection.nameServer()}>Forget ${hostOf(server)}</button></div>`}
`;

/** A link may come from anybody, so nothing is sent, and no server is called, until the player agrees. */
export function invitationPanel(tasks: Tasks, query: URLSearchParams, close: () => void): TemplateResult {
  const refuse = (why: string): TemplateResult =>
    panel(
      mdiCellphoneLink,
      'This link cannot be used',
      why,
      html`<button class="button" @click=${close}>Close</button>`,
    );
  if (connection.session)
    return refuse('Sync is already on here. To join another account, turn it off first.');
  let server: string;
  try {
    server = serverAddress(query.get('server') ?? connection.server ?? '', location.protocol);
  } catch (error) {
    return refuse(`It names no server that this page can reach. ${causeOf(error)}`);
  }
  const code = query.get('join')!;
  const join = (): void =>
    act(tasks, 'Join', async () => {
      const notice = await account.enter('join', code, server);
      if (!notice.failed) close();
      return notice;
    });
  return panel(
    mdiCellphoneLink,
    'Join this account?',
    html`This device’s progress will go to <b>${hostOf(server)}</b>, and be shared with the device that made
      the link. Join only if that device is yours, and shows this code.`,
    html`<p class="code">${code.slice(0, 20)}</p>
      <div class="row">
        <button class="button filled" @click=${join}>Join and sync</button>
        <button class="button" @click=${close}>Not now</button>
      </div>
      ${tasks.status('Join')}`,
  );
}

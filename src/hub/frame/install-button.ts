import { mdiCheck, mdiExportVariant, mdiPlusBoxOutline, mdiTrayArrowDown } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { icon } from '../../element/icon.ts';
import { connection } from '../cloud/connection.ts';
import { iconOnlyButton, textButton } from '../components/buttons.ts';
import { openModal } from '../components/dialogs.ts';
import { logo } from '../components/logo.ts';
import { bold } from '../components/text.ts';
import type { Installation } from '../installation.ts';
import { t } from '../language.ts';
import { appMessages } from '../messages/app.ts';
import { frameMessages as m } from '../messages/frame.ts';

async function saveProgress({ currentTarget }: Event): Promise<void> {
  const status = (currentTarget as Element).nextElementSibling!;
  status.textContent = t(
    await import('../pages/backup/actions.ts').then(
      async ({ carryOver }) => (await carryOver()).message!,
      () => m.backupNotLoaded,
    ),
  );
}

const step = (path: string, text: Message): TemplateResult =>
  html`<li>${icon(path)} <span>${t.parts(text)}</span></li>`;

const iosSteps = (): TemplateResult => html`
  <dialog class="sheet" aria-labelledby="install-title">
    ${logo}
    <h2 id="install-title" tabindex="-1" autofocus>${t(m.installTitle)}</h2>
    <ol>
      ${step(mdiExportVariant, m.installOpenMenu({ button: bold(m.iosShare) }))}
      ${step(mdiPlusBoxOutline, m.installChoose({ button: bold(m.iosAddToHomeScreen) }))}
      ${step(mdiCheck, m.installConfirm({ button: bold(m.iosAdd) }))}
    </ol>
    <p>
      ${t(m.installKeepsOwnProgress)}
      ${connection.server ? t.parts(m.installBySync({ cloud: bold(m.cloud) })) : nothing}
    </p>
    ${textButton(m.carryOver, saveProgress)}
    <p role="status"></p>
    <form method="dialog"><button class="button filled">${t(appMessages.gotIt)}</button></form>
  </dialog>
`;

export function installButton(installation: Installation): TemplateResult | typeof nothing {
  if (!installation.method) return nothing;
  const byHand = installation.method === 'share-sheet';
  const install = (): void =>
    byHand ? openModal(document.querySelector<HTMLDialogElement>('header > .sheet')!) : installation.prompt();
  return html`${iconOnlyButton(m.install, mdiTrayArrowDown, install, 'round install')}
  ${byHand ? iosSteps() : nothing}`;
}

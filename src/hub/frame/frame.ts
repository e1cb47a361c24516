import { mdiCheckCircle, mdiLockOpenVariantOutline } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../element/icon.ts';
import { syncStatus } from '../cloud/sync-status.ts';
import { logo } from '../components/logo.ts';
import type { Installation } from '../installation.ts';
import { t } from '../language.ts';
import { appMessages } from '../messages/app.ts';
import { frameMessages as m } from '../messages/frame.ts';
import type { HomeProgress } from '../state/home-progress.ts';
import type { Updates } from '../updates.ts';
import { banner } from './banner.ts';
import { installButton } from './install-button.ts';
import { languageSwitch } from './language-switch.ts';
import { navigation, progressTabs } from './navigation.ts';
import { playerSwitcher } from './players.ts';
import { themeSwitch } from './theme-switch.ts';
import { wallet } from './wallet.ts';

interface FrameProps {
  /** The name of the page, which is empty at home. */
  page: string;
  progress: HomeProgress;
  installation: Installation;
  updates: Updates;
}

function footer({ offlineReady }: Updates): TemplateResult {
  const status = syncStatus() ?? (offlineReady && { icon: mdiCheckCircle, title: m.offlineReady });
  return html`<footer>
    ${isSecureContext ? nothing : html`<p>${icon(mdiLockOpenVariantOutline)} ${t(m.needsHttps)}</p>`}
    <p role="status">${status ? html`${icon(status.icon)} ${t(status.title)}` : nothing}</p>
    ${languageSwitch()}
  </footer>`;
}

/** What surrounds every page. Only home has a footer, since a page grows as it loads and would push it. */
export const frame = (
  { page, progress, installation, updates }: FrameProps,
  content: unknown,
): TemplateResult => html`
  <div class="frame">
    <header>
      <p class="brand">${logo} <b>${t(appMessages.name)}</b></p>
      ${navigation(page)} ${installButton(installation)} ${wallet(progress.today?.streak)} ${themeSwitch()}
    </header>
    <main>
      ${playerSwitcher(page)} ${progressTabs(page)} ${content}
      <div role="status">${banner(!page, updates)}</div>
    </main>
    ${page ? nothing : footer(updates)}
  </div>
`;

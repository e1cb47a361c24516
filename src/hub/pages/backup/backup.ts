import {
  mdiAlertCircle,
  mdiCheckCircle,
  mdiDeleteOutline,
  mdiShieldCheckOutline,
  mdiShieldOutline,
  mdiTimerSand,
  mdiTrayArrowDown,
  mdiTrayArrowUp,
} from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { connection } from '../../cloud/connection.ts';
import { textButton } from '../../components/buttons.ts';
import { riskyButton } from '../../components/dialogs.ts';
import { HubElement } from '../../components/hub-element.ts';
import { dialogButton, noticeLine, panel, Tasks } from '../../components/panels.ts';
import { bold } from '../../components/text.ts';
import { t } from '../../language.ts';
import { backupMessages as m } from '../../messages/backup.ts';
import { frameMessages } from '../../messages/frame.ts';
import { profiles } from '../../profiles/profiles.ts';
import { erasesUnvisitedSites, keepStorage } from '../../state/persistence.ts';
import { eraseAllDevices, eraseThisDevice, exportBackup, importBackup } from './actions.ts';

const aside = (content: unknown): TemplateResult => html`<p class="aside muted">${content}</p>`;
const serverLink = aside(t.parts(m.serverOffer({ link: html`<a href="#/cloud">${t(m.serverLink)}</a>` })));
const playersLink = aside(
  t.parts(m.playersOffer({ link: html`<a href="#/players">${t(m.playersLink)}</a>` })),
);

const eraseChoices = html`<p class="choice"><b>${t(m.hereLabel)}</b> ${t(m.hereText)}</p>
  <p class="choice"><b>${t(m.everywhereLabel)}</b> ${t(m.everywhereText)}</p>`;

const safariSteps = m.safariSteps({
  share: bold(frameMessages.iosShare),
  homeScreen: bold(frameMessages.iosAddToHomeScreen),
  dock: bold(m.macAddToDock),
});

export default class BackupPage extends HubElement {
  readonly #tasks = new Tasks(this);
  #persistent?: boolean;

  protected override firstUpdated(): void {
    connection.follow(this);
    profiles.follow(this);
    void this.#askToKeep();
  }

  protected override render(): TemplateResult {
    return html`
      <div class="panels">
        ${this.#exportPanel()} ${this.#importPanel()} ${this.#storagePanel()} ${this.#erasePanel()}
      </div>
      ${connection.server ? nothing : serverLink} ${profiles.areShown ? aside(t(m.othersNote)) : playersLink}
    `;
  }

  #exportPanel(): TemplateResult {
    const button = textButton(m.exportButton, () => this.#tasks.run('export', exportBackup), 'filled');
    return panel(mdiTrayArrowDown, m.export, m.exportText, [button, this.#tasks.status('export', m.export)]);
  }

  #importPanel(): TemplateResult {
    const chosen = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const file = input.files?.[0];
      // Otherwise choosing the same file again would fire no event.
      input.value = '';
      if (file) void this.#tasks.run('import', (onProgress) => importBackup(file, onProgress));
    };
    const controls = html`
      ${textButton(m.importButton, () => this.querySelector('input')?.click())}
      <input type="file" hidden accept=".json,application/json" @change=${chosen} />
      ${this.#tasks.status('import', m.import)}
    `;
    return panel(mdiTrayArrowUp, m.import, m.importText, controls);
  }

  #storagePanel(): TemplateResult {
    const answer = this.#persistent
      ? noticeLine(mdiCheckCircle, m.protected)
      : noticeLine(mdiAlertCircle, m.notProtected);
    const state = this.#persistent === undefined ? noticeLine(mdiTimerSand, m.asking) : answer;
    const path = this.#persistent ? mdiShieldCheckOutline : mdiShieldOutline;
    return panel(
      path,
      m.storage,
      m.storageText,
      html`<p class="panel-status" role="status">${state}</p>
        ${this.#persistent === false && erasesUnvisitedSites() ? html`<p class="muted steps">${t.parts(safariSteps)}</p>` : nothing}`,
    );
  }

  #erasePanel(): TemplateResult {
    const question = {
      action: m.eraseButton,
      title: profiles.areShown ? m.erasePlayerTitle({ name: profiles.current!.name }) : m.eraseTitle,
      text: connection.session ? m.eraseSignedIn : m.eraseSignedOut,
      details: connection.session && eraseChoices,
      no: m.keepProgress,
    };
    const here = (): void => void this.#tasks.run('erase', eraseThisDevice);
    const everywhere = (): void => void this.#tasks.run('erase', eraseAllDevices);
    const answers = connection.session
      ? [riskyButton(m.eraseHere, here), riskyButton(m.eraseEverywhere, everywhere)]
      : riskyButton(m.erase, here);
    const controls = html`${dialogButton(question, answers)} ${this.#tasks.status('erase')}`;
    return panel(mdiDeleteOutline, m.erase, m.eraseText, controls);
  }

  async #askToKeep(): Promise<void> {
    this.#persistent = await keepStorage();
    this.requestUpdate();
  }
}

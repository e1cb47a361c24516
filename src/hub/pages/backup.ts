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
import { icon } from '../../element/icon.ts';
import { erase, exportBackup, importBackup, type Notice } from '../backup/actions.ts';
import { keepStorage } from '../backup/persistence.ts';
import { HubPage } from '../page.ts';
import './backup.css';

type Task = 'Export' | 'Import' | 'Erase';

const panel = (path: string, title: string, text: string, controls: TemplateResult): TemplateResult => html`
  <section class="panel">
    <h2>${icon(path)}${title}</h2>
    <p class="muted">${text}</p>
    ${controls}
  </section>
`;

const noticeLine = (path: string, text: string): TemplateResult => html`${icon(path)}<span>${text}</span>`;

export default class BackupPage extends HubPage {
  /** The last task begun. It has no notice while it runs. */
  #last?: { task: Task; notice?: Notice };
  #persistent?: boolean;

  protected override firstUpdated(): void {
    void this.#askToKeep();
  }

  protected override render(): TemplateResult {
    return html`
      <div class="backup">
        ${this.#exportPanel()} ${this.#importPanel()} ${this.#storagePanel()} ${this.#erasePanel()}
      </div>
    `;
  }

  #exportPanel(): TemplateResult {
    const text = 'Save your stars, coins, games in progress, custom levels and settings in one file.';
    const controls = html`
      <button class="button filled" @click=${() => this.#run('Export', exportBackup)}>Export backup</button>
      ${this.#status('Export')}
    `;
    return panel(mdiTrayArrowDown, 'Export', text, controls);
  }

  #importPanel(): TemplateResult {
    const text = 'Add a backup from any device to what is here. You keep the progress of both.';
    const chosen = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const file = input.files?.[0];
      // Otherwise choosing the same file again would go unheard.
      input.value = '';
      if (file) void this.#run('Import', () => importBackup(file));
    };
    const controls = html`
      <button class="button" @click=${() => this.querySelector('input')?.click()}>Import backup</button>
      <input type="file" hidden accept=".json,application/json" @change=${chosen} />
      ${this.#status('Import')}
    `;
    return panel(mdiTrayArrowUp, 'Import', text, controls);
  }

  #storagePanel(): TemplateResult {
    const text =
      'Progress lives in this browser, which may clear it when space runs low unless it agrees to protect it. Installing the app helps.';
    const answer = this.#persistent
      ? noticeLine(mdiCheckCircle, 'Storage is protected.')
      : noticeLine(mdiAlertCircle, 'Storage is not protected.');
    const state = this.#persistent === undefined ? noticeLine(mdiTimerSand, 'Asking the browser…') : answer;
    const path = this.#persistent ? mdiShieldCheckOutline : mdiShieldOutline;
    return panel(path, 'Storage', text, html`<p class="backup-status" role="status">${state}</p>`);
  }

  #erasePanel(): TemplateResult {
    const text = 'Start again from nothing. Your custom levels and settings stay.';
    const confirmed = (click: MouseEvent): void => {
      // The dialog may open under the second half of a double click.
      if (click.detail > 1) click.preventDefault();
      else void this.#run('Erase', erase);
    };
    const controls = html`
      <button class="button" @click=${() => this.querySelector('dialog')?.showModal()}>Erase progress</button>
      <dialog class="sheet" aria-labelledby="erase-title">
        <h2 id="erase-title">Erase all progress?</h2>
        <p>Your stars, coins, achievements, streak and saved games go. Only a backup can bring them back.</p>
        <form method="dialog">
          <button class="button filled">Keep my progress</button>
          <button class="button" @click=${confirmed}>Erase</button>
        </form>
      </dialog>
      ${this.#status('Erase')}
    `;
    return panel(mdiDeleteOutline, 'Erase', text, controls);
  }

  #status(task: Task): TemplateResult {
    const last = this.#last?.task === task ? this.#last : undefined;
    const line = last?.notice
      ? noticeLine(last.notice.failed ? mdiAlertCircle : mdiCheckCircle, last.notice.text)
      : noticeLine(mdiTimerSand, 'Working…');
    return html`<p class="backup-status" role="status">${last ? line : nothing}</p>`;
  }

  async #run(task: Task, action: () => Promise<Notice>): Promise<void> {
    this.#last = { task };
    this.requestUpdate();
    this.#last = { task, notice: await action() };
    this.requestUpdate();
  }

  async #askToKeep(): Promise<void> {
    this.#persistent = await keepStorage();
    this.requestUpdate();
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { connection } from '../cloud/connection.ts';
import { t } from '../language.ts';
import { appMessages } from '../messages/app.ts';
import { frameMessages as m } from '../messages/frame.ts';
import { readLocal, writeLocal } from '../state/local-values.ts';
import { store } from '../state/store.ts';
import type { Updates } from '../updates.ts';

/** With sync on, the account has a copy. */
export const needsErasingAdvice = (): boolean =>
  !!store.mayBeErased && !connection.session && !readLocal('advised');

const dismiss =
  (name: 'advised' | 'told-of-http') =>
  ({ currentTarget }: Event): void => {
    writeLocal(name, 'yes');
    (currentTarget as Element).closest<HTMLElement>('.toast')!.hidden = true;
  };

const plainHttp = html`<div class="toast long">
  <p>${t(m.plainHttp)}</p>
  <button class="button" @click=${dismiss('told-of-http')}>${t(appMessages.gotIt)}</button>
</div>`;

/** The most urgent notice, at the foot of the screen. Away from home, only those about storage show. */
export function banner(atHome: boolean, updates: Updates): TemplateResult | typeof nothing {
  const { storageFault, upgrading, isUpgradeWaiting } = store;
  if (storageFault && isUpgradeWaiting)
    return html`<div class="toast long">
      <p><b>${t(m.upgradeWaitingTitle)}</b> ${t(m.upgradeWaiting({ cause: storageFault }))}</p>
    </div>`;
  if (storageFault)
    return html`<div class="toast long">
      <p><b>${t(m.notSaving)}</b> ${t(storageFault)}</p>
    </div>`;
  if (upgrading !== undefined) {
    return html`<div class="toast long">
      <p>${t(m.upgrading)}</p>
      <progress value=${upgrading} aria-hidden="true"></progress>
    </div>`;
  }
  if (!atHome) return nothing;
  if (updates.waiting) {
    return html`<div class="toast">
      ${t(m.updateReady)}
      <button class="button filled" @click=${() => updates.apply()}>${t(m.update)}</button>
    </div>`;
  }
  if (!isSecureContext && !readLocal('told-of-http')) return plainHttp;
  if (!needsErasingAdvice()) return nothing;
  return html`<div class="toast long">
    <p>${t(m.erasingAdvice)}</p>
    <div class="row">
      <a class="button filled" href="#/backup">${t(m.showHow)}</a>
      <button class="button" @click=${dismiss('advised')}>${t(appMessages.notNow)}</button>
    </div>
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { textButton } from '../components/buttons.ts';
import { bold } from '../components/text.ts';
import { t } from '../language.ts';
import { appMessages } from '../messages/app.ts';
import { frameMessages as m } from '../messages/frame.ts';
import { needsErasingAdvice } from '../state/erasing-advice.ts';
import { readLocal, writeLocal } from '../state/local-values.ts';
import { store } from '../state/store.ts';
import type { Updates } from '../updates.ts';

const dismiss =
  (name: 'advised' | 'told-of-http') =>
  ({ currentTarget }: Event): void => {
    writeLocal(name, 'yes');
    (currentTarget as Element).closest<HTMLElement>('.toast')!.hidden = true;
  };

const longToast = (text: unknown, controls?: unknown): TemplateResult =>
  html`<div class="toast long">
    <p>${text}</p>
    ${controls}
  </div>`;

/** The most urgent notice, at the foot of the screen. Away from home, only those about storage show. */
export function banner(atHome: boolean, updates: Updates): TemplateResult | typeof nothing {
  const { storageFault, upgrading, isUpgradeWaiting } = store;
  if (storageFault) {
    const title = isUpgradeWaiting ? m.upgradeWaitingTitle : m.notSaving;
    const text = isUpgradeWaiting ? m.upgradeWaiting({ cause: storageFault }) : storageFault;
    return longToast(html`${bold(title)} ${t(text)}`);
  }
  if (upgrading !== undefined)
    return longToast(t(m.upgrading), html`<progress value=${upgrading} aria-hidden="true"></progress>`);
  if (!atHome) return nothing;
  if (updates.waiting) {
    return html`<div class="toast">
      ${t(m.updateReady)} ${textButton(m.update, () => updates.apply(), 'filled')}
    </div>`;
  }
  if (!isSecureContext && !readLocal('told-of-http'))
    return longToast(t(m.plainHttp), textButton(appMessages.gotIt, dismiss('told-of-http')));
  if (!needsErasingAdvice()) return nothing;
  const showHow = html`<a class="button filled" href="#/backup">${t(m.showHow)}</a>`;
  const notNow = textButton(appMessages.notNow, dismiss('advised'));
  return longToast(t(m.erasingAdvice), html`<div class="row">${showHow} ${notNow}</div>`);
}

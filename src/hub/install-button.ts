import { mdiCheck, mdiExportVariant, mdiPlusBoxOutline, mdiTrayArrowDown } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../element/icon.ts';
import { logo } from './brand.ts';
import type { Installation } from './installation.ts';

const iosSteps = html`
  <dialog class="sheet" aria-labelledby="install-title">
    ${logo}
    <h2 id="install-title">Add to your Home Screen</h2>
    <ol>
      <li>
        ${icon(mdiExportVariant)} <span>Tap <b>Share</b> in the browser’s menu</span>
      </li>
      <li>
        ${icon(mdiPlusBoxOutline)} <span>Choose <b>Add to Home Screen</b></span>
      </li>
      <li>
        ${icon(mdiCheck)} <span>Tap <b>Add</b></span>
      </li>
    </ol>
    <p>The installed app keeps its own progress, apart from this browser’s.</p>
    <form method="dialog"><button class="button filled">Got it</button></form>
  </dialog>
`;

export function installButton(installation: Installation): TemplateResult | typeof nothing {
  if (!installation.method) return nothing;
  const byHand = installation.method === 'share-sheet';
  const install = (): void =>
    byHand ? document.querySelector<HTMLDialogElement>('.sheet')?.showModal() : installation.prompt();
  return html`
    <button class="button" @click=${install}>${icon(mdiTrayArrowDown)} Install</button>
    ${byHand ? iosSteps : nothing}
  `;
}

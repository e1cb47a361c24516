import { mdiCheck, mdiExportVariant, mdiPlusBoxOutline, mdiTrayArrowDown } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../element/icon.ts';
import { logo } from './brand.ts';
import { connection } from './cloud/connection.ts';
import type { Installation } from './installation.ts';

async function saveProgress({ currentTarget }: Event): Promise<void> {
  const status = (currentTarget as Element).nextElementSibling!;
  status.textContent = await import('./backup/actions.ts').then(
    async ({ carryOver }) => (await carryOver()).text,
    () => 'The backup did not load. Check your connection.',
  );
}

const bySync = html`Or use sync, on the <b>Cloud</b> page of both.`;

const iosSteps = (): TemplateResult => html`
  <dialog class="sheet" aria-labelledby="install-title">
    ${logo}
    <h2 id="install-title" tabindex="-1" autofocus>Add to your Home Screen</h2>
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
    <p>
      The installed app keeps its own progress, apart from this browser’s. Take yours along in a file.
      ${connection.server ? bySync : nothing}
    </p>
    <button class="button" @click=${saveProgress}>Carry my progress over</button>
    <p role="status"></p>
    <form method="dialog"><button class="button filled">Got it</button></form>
  </dialog>
`;

export function installButton(installation: Installation): TemplateResult | typeof nothing {
  if (!installation.method) return nothing;
  const byHand = installation.method === 'share-sheet';
  const install = (): void =>
    byHand
      ? document.querySelector<HTMLDialogElement>('header > .sheet')?.showModal()
      : installation.prompt();
  return html`
    <button class="button round install" aria-label="Install" title="Install" @click=${install}>
      ${icon(mdiTrayArrowDown)}
    </button>
    ${byHand ? iosSteps() : nothing}
  `;
}

import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { manifests } from '../../../games/index.ts';
import type { Summary } from '../../../progress/stats/types.ts';
import { RewardStore } from '../../../storage/reward-store.ts';
import { riskyButton, showModal } from '../../components/dialogs.ts';
import { bold, typedName } from '../../components/text.ts';
import { t } from '../../language.ts';
import { playersMessages as m } from '../../messages/players.ts';
import { storageKey } from '../../profiles/keys.ts';
import { avatar } from '../../profiles/pictures.ts';
import type { Profile } from '../../profiles/records.ts';

function isSignedIn(storage: string): boolean {
  try {
    return storageKey(storage, 'sync') in localStorage;
  } catch {
    return false;
  }
}

/** Says what removing a profile deletes, and asks. The safe answer has the focus. */
export class RemovalDialog {
  #asked?: { profile: Profile; summary?: Summary };

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly remove: (profile: Profile) => void,
  ) {}

  ask(profile: Profile): void {
    this.#asked = { profile };
    this.host.requestUpdate();
    // A database that cannot be read can still be removed, without its figures.
    this.#count(this.#asked).catch(() => {});
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#asked) return nothing;
    const { profile, summary } = this.#asked;
    const earnings = bold(
      summary ? m.earnings({ stars: summary.stars, coins: summary.coins }) : m.earningsUnknown,
    );
    const closed = (): void => {
      this.#asked = undefined;
      this.host.requestUpdate();
    };

    return html`<dialog
      class="sheet player-removal"
      aria-labelledby="removal-title"
      ${ref(showModal)}
      @close=${closed}
    >
      ${avatar(profile)}
      <h2 id="removal-title">${t.parts(m.removeTitle({ name: typedName(profile.name) }))}</h2>
      <p>${t.parts(m.removeWarning({ earnings }))}</p>
      <p>${t(isSignedIn(profile.storage) ? m.accountStays : m.onlyBackupRestores)}</p>
      <form method="dialog">
        <button class="button filled">${t(m.keepPlayer)}</button>
        ${riskyButton(m.remove, () => this.remove(profile))}
      </form>
    </dialog>`;
  }

  async #count(asked: { profile: Profile; summary?: Summary }): Promise<void> {
    asked.summary = await new RewardStore(manifests, asked.profile.storage).summary();
    this.host.requestUpdate();
  }
}

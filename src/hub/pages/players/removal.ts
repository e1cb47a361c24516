import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { counted } from '../../../core/counted.ts';
import type { Summary } from '../../../progress/career/types.ts';
import { Ledger } from '../../../storage/ledger.ts';
import { storageKey } from '../../profiles/keys.ts';
import { avatar } from '../../profiles/pictures.ts';
import type { Profile } from '../../profiles/records.ts';
import { showModal } from '../../profiles/switching.ts';
import { manifests } from '../../progress.ts';

const ACCOUNT_STAYS =
  'Their account stays on its server, with what has synced. Getting back in takes its recovery code or another device.';

function isSignedIn(storage: string): boolean {
  try {
    return storageKey(storage, 'sync') in localStorage;
  } catch {
    return false;
  }
}

/** Says what a removal takes, and asks. The safe answer has the focus. */
export class RemovalQuestion {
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
    const earned = summary
      ? `${counted(summary.stars, 'star')} and ${counted(summary.coins, 'coin')}`
      : 'stars and coins';
    const closed = (): void => {
      this.#asked = undefined;
      this.host.requestUpdate();
    };
    const confirmed = (click: MouseEvent): void => {
      // The dialog may open under the second half of a double click.
      if (click.detail > 1) click.preventDefault();
      else this.remove(profile);
    };
    return html`<dialog
      class="sheet player-removal"
      aria-labelledby="removal-title"
      ${ref(showModal)}
      @close=${closed}
    >
      ${avatar(profile)}
      <h2 id="removal-title">Remove <bdi>${profile.name}</bdi>?</h2>
      <p>
        This deletes their <b>${earned}</b> from this device, with their saved games, bests, achievements,
        streak, custom levels and settings.
      </p>
      <p>
        ${isSignedIn(profile.storage) ? ACCOUNT_STAYS : 'Only a backup or an account can bring them back.'}
      </p>
      <form method="dialog">
        <button class="button filled">Keep player</button>
        <button class="button" @click=${confirmed}>Remove</button>
      </form>
    </dialog>`;
  }

  async #count(asked: { profile: Profile; summary?: Summary }): Promise<void> {
    asked.summary = await new Ledger(manifests, asked.profile.storage).summary();
    this.host.requestUpdate();
  }
}

import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Message } from '../../core/catalogue.ts';
import { riskyButton, showModal } from '../components/dialogs.ts';
import { t } from '../language.ts';
import { playersMessages as m } from '../messages/players.ts';
import { chooseProfile } from './current.ts';
import { profiles } from './profiles.ts';
import type { Profile } from './records.ts';

/** Loads the page again as another profile. It asks first if that would lose a save. */
export class ProfileSwitch {
  #obstacle?: { title: Message; text: Message; proceed?: () => void };

  constructor(private readonly host: ReactiveControllerHost) {}

  /** `address` is where the next profile starts. By default it stays on this page. */
  async to(profile: Profile, address?: string): Promise<void> {
    // If this module did not load, nothing has been saved through it.
    const progress = profiles.current && (await import('../state/progress.ts').catch(() => undefined));
    const cause = await progress?.finishSaving();
    if (!cause) return this.#reloadAs(profile, address);
    this.#obstacle = {
      title: m.unsavedTitle,
      text: m.unsaved({ cause }),
      proceed: () => this.#reloadAs(profile, address),
    };
    this.host.requestUpdate();
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#obstacle) return nothing;
    const { title, text, proceed } = this.#obstacle;
    const closed = (): void => {
      this.#obstacle = undefined;
      this.host.requestUpdate();
    };

    return html`<dialog class="sheet" aria-label=${t(title)} ${ref(showModal)} @close=${closed}>
      <h2>${t(title)}</h2>
      <p>${t(text)}</p>
      <form method="dialog"><button class="button filled">${t(m.stay)}</button></form>
      ${proceed && riskyButton(m.switchAnyway, proceed)}
    </dialog>`;
  }

  #reloadAs({ storage }: Profile, address?: string): void {
    if (chooseProfile(storage)) {
      if (address) history.replaceState(null, '', address);
      return location.reload();
    }
    this.#obstacle = { title: m.cannotSwitchTitle, text: m.cannotSwitch };
    this.host.requestUpdate();
  }
}

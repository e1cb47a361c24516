import { mdiCheckCircle, mdiPencilOutline, mdiPlay, mdiPlus } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { common } from '../../../core/messages/common.ts';
import { icon } from '../../../element/icon.ts';
import { HubElement } from '../../components/hub-element.ts';
import { Tasks } from '../../components/panels.ts';
import { typedName } from '../../components/text.ts';
import { t } from '../../language.ts';
import { playersMessages as m } from '../../messages/players.ts';
import { MOST_PROFILES, removeProfile } from '../../profiles/changes.ts';
import { avatar, knownAvatar } from '../../profiles/pictures.ts';
import { profiles } from '../../profiles/profiles.ts';
import type { Profile } from '../../profiles/records.ts';
import { ProfileSwitch } from '../../profiles/switching.ts';
import { HOME } from '../../route.ts';
import type { ActionResult } from '../../state/action-result.ts';
import { ProfileEditor } from './editor.ts';
import { RemovalDialog } from './removal.ts';
import './players.css';

export default class PlayersPage extends HubElement {
  readonly #tasks = new Tasks(this);
  readonly #switching = new ProfileSwitch(this);
  readonly #removal = new RemovalDialog(this, (profile) => void this.#remove(profile));
  readonly #editor = new ProfileEditor(this, (profile) => this.#removal.ask(profile));

  constructor() {
    super();
    profiles.follow(this);
  }

  protected override render(): TemplateResult {
    const { all } = profiles;
    return html`
      <p class="players-intro muted">${t(m.intro)}</p>
      <ul class="players">
        ${repeat(
          all,
          ({ storage }) => storage,
          (profile) => this.#card(profile),
        )}
        ${all.length < MOST_PROFILES ? this.#addCard() : nothing}
      </ul>
      <div class="panels players-status">${this.#tasks.status('remove')}</div>
      ${this.#editor.render()} ${this.#removal.render()} ${this.#switching.render()}
    `;
  }

  #card(profile: Profile): TemplateResult {
    const isCurrent = profile === profiles.current;
    const play = (): void => (isCurrent ? location.assign(HOME) : void this.#switching.to(profile, HOME));
    return html`<li data-colour=${knownAvatar(profile).colour}>
      <button class="player panel" aria-current=${isCurrent ? 'true' : 'false'} @click=${play}>
        ${avatar(profile)}
        <b>${typedName(profile.name)}</b>
        <small
          >${icon(isCurrent ? mdiCheckCircle : mdiPlay)}
          ${isCurrent ? t(m.playingNow) : t(common.play)}</small
        >
      </button>
      <button
        class="button round"
        aria-label=${t(m.editNamed({ name: profile.name }))}
        title=${t(m.editTooltip)}
        @click=${() => this.#editor.open(profile)}
      >
        ${icon(mdiPencilOutline)}
      </button>
    </li>`;
  }

  #addCard(): TemplateResult {
    return html`<li>
      <button class="player add" @click=${() => this.#editor.open()}>
        <span class="avatar">${icon(mdiPlus)}</span> <b>${t(m.addPlayer)}</b>
      </button>
    </li>`;
  }

  async #remove({ storage, name }: Profile): Promise<void> {
    await this.#tasks.run('remove', async (): Promise<ActionResult> => {
      const fault = await removeProfile(storage);
      return fault ? { message: fault, failed: true } : { message: m.removed({ name }) };
    });
    // The button that had the focus went with its card.
    this.querySelector<HTMLElement>('.player')?.focus({ preventScroll: true });
  }
}

import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Message } from '../../../core/catalogue.ts';
import { common } from '../../../core/messages/common.ts';
import { icon } from '../../../element/icon.ts';
import { showModal } from '../../components/dialogs.ts';
import { t } from '../../language.ts';
import { playersMessages as m } from '../../messages/players.ts';
import { addProfile, editProfile } from '../../profiles/changes.ts';
import { avatar, COLOURS, knownAvatar, PICTURES, unusedAvatar } from '../../profiles/pictures.ts';
import { profiles } from '../../profiles/profiles.ts';
import type { Appearance, Profile } from '../../profiles/records.ts';
import './editor.css';

const closeDialog = ({ currentTarget }: Event): void => (currentTarget as Element).closest('dialog')!.close();

/** The dialog that adds a profile, or changes its name and picture. */
export class ProfileEditor {
  /** Present while the dialog is open. */
  #draft?: Appearance;
  /** Undefined for a new one. */
  #profile?: Profile;
  #fault?: Message;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly askToRemove: (profile: Profile) => void,
  ) {}

  open(profile?: Profile): void {
    this.#profile = profile;
    this.#show({
      name: profile?.name ?? '',
      ...(profile ? knownAvatar(profile) : unusedAvatar(profiles.all)),
    });
  }

  render(): TemplateResult | typeof nothing {
    const [draft, profile] = [this.#draft, this.#profile];
    if (!draft) return nothing;
    const title = t(profile ? m.editTitle : m.addTitle);
    const radio = (field: 'picture' | 'colour', value: string, face: unknown): TemplateResult => {
      const name = t((field === 'picture' ? m.pictureName : m.colourName)({ value }));
      return html`<label title=${name}>
        <input
          type="radio"
          name=${field}
          value=${value}
          aria-label=${name}
          ?checked=${draft[field] === value}
        />
        ${face}
      </label>`;
    };
    const remove = (event: Event): void => {
      closeDialog(event);
      this.askToRemove(profile!);
    };
    // Editing starts at the heading, so that a phone's keyboard does not cover the pictures.
    return html`<dialog
      class="sheet player-editor"
      aria-label=${title}
      data-colour=${draft.colour}
      ${ref(showModal)}
      @close=${() => this.#show(undefined)}
    >
      <form @input=${(event: Event) => this.#read(event)} @submit=${(event: Event) => this.#save(event)}>
        <h2 tabindex="-1" ?autofocus=${!!profile}>${title}</h2>
        <div class="identity">
          ${avatar(draft)}
          <label>
            ${t(m.name)}
            <input
              class="field"
              name="name"
              value=${profile?.name ?? ''}
              dir="auto"
              autocomplete="off"
              autocapitalize="words"
              spellcheck="false"
              aria-describedby="player-fault"
              ?autofocus=${!profile}
            />
          </label>
        </div>
        <p id="player-fault" role="alert">${this.#fault && t(this.#fault)}</p>
        <div class="options" role="radiogroup" aria-label=${t(m.picture)}>
          ${Object.entries(PICTURES).map(([name, path]) => radio('picture', name, html`<span class="avatar">${icon(path)}</span>`))}
        </div>
        <div class="options colours" role="radiogroup" aria-label=${t(m.colour)}>
          ${COLOURS.map((name) => radio('colour', name, html`<span class="avatar" data-colour=${name}></span>`))}
        </div>
        <div class="row">
          <button class="button" type="button" @click=${closeDialog}>${t(common.cancel)}</button>
          <button class="button filled">${t(profile ? m.save : m.add)}</button>
        </div>
        ${profile && profiles.areShown ? html`<button class="button quiet" type="button" @click=${remove}>${t(m.removePlayer)}</button>` : nothing}
      </form>
    </dialog>`;
  }

  #show(draft: Appearance | undefined, fault?: Message): void {
    this.#draft = draft;
    this.#fault = fault;
    this.host.requestUpdate();
  }

  #read({ currentTarget }: Event): void {
    const form = new FormData(currentTarget as HTMLFormElement);
    const field = (name: keyof Appearance): string => form.get(name) as string;
    this.#show({ name: field('name'), picture: field('picture'), colour: field('colour') });
  }

  #save(event: Event): void {
    event.preventDefault();
    const draft = this.#draft!;
    const fault = this.#profile ? editProfile(this.#profile.storage, draft) : addProfile(draft);
    if (!fault) return closeDialog(event);
    this.#show(draft, fault);
    (event.currentTarget as Element).querySelector('input')!.focus();
  }
}

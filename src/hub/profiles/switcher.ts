import { mdiAccountEditOutline } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../element/icon.ts';
import { HubElement } from '../components/hub-element.ts';
import { typedName } from '../components/text.ts';
import { t } from '../language.ts';
import { frameMessages } from '../messages/frame.ts';
import { playersMessages as m } from '../messages/players.ts';
import { HOME } from '../route.ts';
import { avatar } from './pictures.ts';
import { profiles } from './profiles.ts';
import type { Profile } from './records.ts';
import { ProfileSwitch } from './switching.ts';
import './switcher.css';

const editLink = html`<a class="button round" href="#/players" aria-label=${t(m.edit)} title=${t(m.edit)}
  >${icon(mdiAccountEditOutline)}</a
>`;

/** A button for each profile. */
export class HubSwitcher extends HubElement {
  readonly #switching = new ProfileSwitch(this);

  constructor() {
    super();
    profiles.follow(this);
  }

  protected override firstUpdated(): void {
    const list = this.querySelector('ul')!;
    const current = list.querySelector<HTMLElement>('[aria-current=true]');
    if (current) list.scrollLeft = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
  }

  protected override render(): TemplateResult {
    return html`
      <ul aria-label=${t(frameMessages.players)}>
        ${profiles.all.map((profile) => this.#button(profile))}
      </ul>
      ${profiles.current ? editLink : nothing} ${this.#switching.render()}
    `;
  }

  #button(profile: Profile): TemplateResult {
    const isCurrent = profile === profiles.current;
    const choose = (): void => {
      // The address of a removed profile may be its game, which the next player did not ask for.
      if (!isCurrent) void this.#switching.to(profile, profiles.current ? undefined : HOME);
    };
    return html`<li>
      <button
        class="button"
        title=${profile.name}
        aria-label=${t((isCurrent ? m.playingAs : m.playAs)({ name: profile.name }))}
        aria-current=${isCurrent ? 'true' : 'false'}
        @click=${choose}
      >
        ${avatar(profile)} ${typedName(profile.name)}
      </button>
    </li>`;
  }
}

customElements.define('hub-switcher', HubSwitcher);

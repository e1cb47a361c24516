import { mdiPalette } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { settingMessages, THEMES } from '../../core/messages/settings.ts';
import { icon } from '../../element/icon.ts';
import { t } from '../language.ts';
import { chosenTheme, saveTheme } from '../theme.ts';

const swatch = (theme: string): TemplateResult => html`<i data-theme=${theme}></i>`;

const option = ([theme, label]: [string, Message]): TemplateResult => html`
  <label>
    <span class="swatch">${(theme === 'auto' ? ['light', 'dark'] : [theme]).map(swatch)}</span> ${t(label)}
    <input type="radio" name="theme" value=${theme} @change=${() => saveTheme(theme)} />
  </label>
`;

/** A game or another tab may have changed the theme since the menu was last open. */
function markChosen({ currentTarget }: Event): void {
  for (const radio of (currentTarget as Element).querySelectorAll('input'))
    radio.checked = radio.value === chosenTheme();
}

export const themeSwitch = html`
  <button
    class="button round"
    popovertarget="themes"
    aria-label=${t(settingMessages.theme)}
    title=${t(settingMessages.theme)}
  >
    ${icon(mdiPalette)}
  </button>
  <div
    id="themes"
    popover
    role="radiogroup"
    aria-label=${t(settingMessages.theme)}
    @beforetoggle=${markChosen}
  >
    ${Object.entries(THEMES).map(option)}
  </div>
`;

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

/** Safari on iOS before 18.3 leaves a popover open after a tap outside it. Its button closes it by itself. */
function closeIfOutside({ target }: Event): void {
  if (!(target as Element).closest('#themes, [popovertarget=themes]'))
    document.getElementById('themes')?.hidePopover();
}

function watchOutside({ newState }: ToggleEvent): void {
  if (newState === 'open') document.addEventListener('pointerdown', closeIfOutside);
  else document.removeEventListener('pointerdown', closeIfOutside);
}

export const themeSwitch = (): TemplateResult => html`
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
    @toggle=${watchOutside}
  >
    ${Object.entries(THEMES).map(option)}
  </div>
`;

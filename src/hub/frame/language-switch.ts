import { mdiTranslate } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { TRANSLATED, translatedFor } from '../../core/languages.ts';
import { icon } from '../../element/icon.ts';
import { loadLanguage } from '../../element/language.ts';
import { t } from '../language.ts';
import { chosenLanguage, restartIn } from '../language-choice.ts';
import { frameMessages as m } from '../messages/frame.ts';

/** Written out, since `Intl.DisplayNames` is slow to start, and a browser may lack a language's data. */
const NAMES: Record<string, string | undefined> = {
  en: 'English',
  es: 'Español',
  'pt-BR': 'Português',
  fr: 'Français',
  de: 'Deutsch',
  ja: '日本語',
  hi: 'हिन्दी',
  ar: 'العربية',
};

export const nameOfLanguage = (language: string): string =>
  NAMES[language] ?? new Intl.DisplayNames(language, { type: 'language' }).of(language)!;

/** A browser remembers a failed import until the page loads again. */
const failed = new Set<string>();

/** Fetches the language first, so that a player who is offline keeps the one that works. */
async function choose({ currentTarget }: Event): Promise<void> {
  const select = currentTarget as HTMLSelectElement;
  const language = select.value;
  const isRetry = failed.has(language) && navigator.onLine;
  if (isRetry || (await loadLanguage(language)) !== false) return restartIn(language);
  failed.add(language);
  select.selectedIndex = [...select.options].findIndex((option) => option.defaultSelected);
  select.closest('.language')!.querySelector('[role=alert]')!.textContent = t(m.languageNotLoaded);
}

export function languageSwitch(): TemplateResult {
  const offered = [
    ...new Set(['en', ...TRANSLATED, ...Object.keys(globalThis.pocketArcadeTranslations ?? {})]),
  ];
  const shown = offered.includes(t.language) ? t.language : (translatedFor(t.language) ?? 'en');
  const option = (language: string): TemplateResult =>
    html`<option value=${language} lang=${language} translate="no" ?selected=${language === shown}>
      ${nameOfLanguage(language)}
    </option>`;
  return html`<div class="language">
    ${icon(mdiTranslate)}
    <select class="field" aria-label=${t(m.language)} @change=${choose}>
      ${offered.map(option)} ${chosenLanguage() && html`<option value="">${t(m.browserLanguage)}</option>`}
    </select>
    <small role="alert"></small>
  </div>`;
}

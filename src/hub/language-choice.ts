// The script that runs ahead of the app has a copy of this, so it imports nothing.

const KEY = 'pocket-arcade-language';

/** The language that the address or the switch has named. It belongs to the device, not to a player. */
export function chosenLanguage(): string | undefined {
  const inAddress = new URLSearchParams(location.search).get('lang');
  try {
    return inAddress || localStorage.getItem(KEY) || undefined;
  } catch {
    return inAddress || undefined;
  }
}

/** Best first. A host may give index.html a `lang` of its own. */
export function wantedLanguages(): string[] {
  const { lang } = document.documentElement;
  return [chosenLanguage() ?? [], lang === 'en' ? [] : lang, navigator.languages].flat();
}

/** Starts the app again in a language, or with none in the browser's. Where storage is blocked, the address holds it. */
export function restartIn(language: string): void {
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  try {
    if (language) localStorage.setItem(KEY, language);
    else localStorage.removeItem(KEY);
  } catch {
    if (language) address.searchParams.set('lang', language);
  }
  history.replaceState(history.state, '', address);
  location.reload();
}

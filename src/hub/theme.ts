import { themes } from '../element/themes.ts';
import { TYPEFACE } from '../render/typeface.ts';
import { readHint, writeHint } from './hints.ts';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
let chosen = readHint('theme') ?? 'auto';

function paint(): void {
  const page = document.documentElement;
  const system = systemIsDark.matches ? 'dark' : 'light';
  page.dataset.theme = chosen === 'auto' ? system : chosen;
  const surface = getComputedStyle(page).backgroundColor;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', surface);
}

/** Gives the page and the browser's own bars the colours of the games' theme. */
export function startTheme(): void {
  document.adoptedStyleSheets = [themes.styleSheet!];
  document.documentElement.style.setProperty('--typeface', TYPEFACE);
  systemIsDark.addEventListener('change', paint);
  paint();
}

export function chooseTheme(theme: string): void {
  chosen = theme;
  writeHint('theme', theme);
  paint();
}
